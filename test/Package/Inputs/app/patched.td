include "luajit/luajit.td"

def Dropped : Line<"[flushed {count:%u} traces]">;
