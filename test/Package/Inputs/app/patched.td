include "luajit/luajit.td"

def Flushed : Line<"[flushed {count:%u} traces]">;
