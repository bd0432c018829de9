// The Go runtime's GODEBUG=schedtrace=MS, with or without scheddetail=1. A P is the right to run Go
// code, an M is a thread, and a G is a goroutine.

include "Trace.td"

def GoSchedTrace : Dialect<"go-schedtrace"> {
  let summary = "Go's GODEBUG=schedtrace=MS and scheddetail=1";
  let versions = ["1.5", "1.20", "1.25"];
}

// Before 1.20, a flag is a number, and -1 stands for nothing.
class Link<string key, string name>
    : Fragment<key # "={opt}{" # name # ":%d}{else}nil{end}"> { let varies = ["*"]; }
def OnThread : Link<"m", "thread">;
def OnProcessor : Link<"p", "processor">;
def Running : Link<"curg", "goroutine">;
def LockedGoroutine : Link<"lockedg", "locked_goroutine">;
def LockedThread : Link<"lockedm", "locked_thread">;

def Flag : Enum<["true", "false", "0", "1"]> { let open = false; }
def Numbers : List<Fragment<"{_:%u}">, " ">;

def Threads : Fragment<
    "SCHED {uptime_ms:%u}ms: gomaxprocs={processors:%u} idleprocs={idle_processors:%d} "
    "threads={threads:%u} spinningthreads={spinning_threads:%d} "
    "{since 1.20}needspinning={need_spinning:%u} {end}idlethreads={idle_threads:%d} "
    "runqueue={global_queue:%d}"> {
  let varies = ["*"];
}

let varies = ["*"] in {
  def Summary : Line<"{Threads} [{since 1.25} {end}{queues:Numbers}"
                     "{since 1.25} ] schedticks=[ {ticks:Numbers} {end}]"> {
    let summary = "The scheduler's state. `queues` has the goroutines that wait for each P.";
    let timestamp = Millis<["uptime_ms"]>;
    let examples = ["SCHED 10ms: gomaxprocs=2 idleprocs=0 threads=4 spinningthreads=1 "
                    "needspinning=0 idlethreads=1 runqueue=0 [2 0]"];
  }

  def Scheduler : Line<"{Threads} gcwaiting={gc_waiting:Flag} nmidlelocked={idle_locked:%d} "
                       "stopwait={stop_wait:%d} sysmonwait={monitor_waiting:Flag}"> {
    let summary = "The same, at the start of the details.";
  }

  def Processor : Line<
      "  P{id:%u}: status={status:%u} schedtick={ticks:%u} syscalltick={system_calls:%u} "
      "{OnThread} runqsize={queue:%d} gfreecnt={free_goroutines:%d}{opt} timerslen={timers:%u}{end}"> {
    let summary = "A P. Its status is 0 if idle, 1 if running, 2 in a system call and 3 if stopped.";
    let examples = ["  P1: status=1 schedtick=11 syscalltick=0 m=2 runqsize=3 gfreecnt=0 timerslen=0"];
  }

  def Thread : Line<
      "  M{id:%u}: {OnProcessor} {Running} mallocing={allocating:%d} throwing={throwing:%d} "
      "preemptoff={preempt_off:%s} locks={locks:%d} dying={dying:%d}{opt} helpgc={help_gc:%d}{end} "
      "spinning={spinning:Flag} blocked={blocked:Flag} {LockedGoroutine}"> {
    let summary = "An M.";
    let examples = ["  M2: p=1 curg=20 mallocing=0 throwing=0 preemptoff= locks=4 dying=0 "
                    "spinning=false blocked=false lockedg=nil"];
  }

  def Goroutine : Line<"  G{id:%u}: status={status:%u}({reason:%s}) {OnThread} {LockedThread}"> {
    let summary = "A G, and what it last waited for. Its status is 1 if ready, 2 if running and 4 "
                  "if waiting.";
    let reason = "reason";
    let examples = ["  G2: status=4(force gc (idle)) m=nil lockedm=nil"];
  }
}

def Details : Block<(seq Scheduler:$scheduler, (many Processor):$processors,
                         (many Thread):$threads, (many Goroutine):$goroutines)> {
  let summary = "The scheduler's state under scheddetail=1.";
  let timestamp = Millis<["scheduler.uptime_ms"]>;
  let examples = [
    "SCHED 0ms: gomaxprocs=2 idleprocs=0 threads=4 spinningthreads=1 needspinning=0 idlethreads=0 "
    "runqueue=0 gcwaiting=false nmidlelocked=0 stopwait=0 sysmonwait=false\n"
    "  G1: status=4(chan receive) m=nil lockedm=0"
  ];
}
