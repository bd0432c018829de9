include "Trace.td"

def Names : Dialect<"names"> { let summary = "It ends */ or ??/ goes on \\"; }

def Odd : Token<"[a-z\\\\\"?*/]+">;
def Span : Line<"text \"*/ ??/ % \\ {class:%d} {errno:%d} {NULL:%d} {odd:Odd} \\">;
def Verdict : Line<"locals {value:%d} {present:%d} {at:%d} {r:%d} {data:%s}">;
def Macros : Line<"macros {EINVAL:%d} {SIZE_MAX:%d} {sched_priority:%d} {RSS:%d}">;
def __LINE__ : Line<"line">;
def _info : Line<"info">;

def Options : Pairs<"errno=%d a.b=%#x">;
def Cursor : Line<"options {Options}">;
