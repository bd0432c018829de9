// Prints shop.log, and checks pieces and sinks.

mod shop;

use shop::*;
use std::io::{self, Write};

/// Keeps each write apart.
struct Writes(Vec<Vec<u8>>);

impl Write for Writes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn check_sinks() -> io::Result<()> {
    let mut writes = Writes(Vec::new());
    for size in [0, 2023, 2024, 2025, 100_000] {
        let kind = &"x".repeat(size);
        Json { kind, size: 1, extra: &[] }.print(&mut writes)?;
        let line = format!("json {{\"kind\":\"{}\",\"size\":1}}\n", kind);
        assert_eq!(writes.0.split_off(0), [line.into_bytes()]);
    }
    let wild = Shelf { width: i64::MIN, ..Default::default() };
    assert!(wild.print(&mut writes).is_err() && writes.0.is_empty());
    assert!(Refund {}.print(&mut &mut [0u8; 3][..]).is_err());

    let mut line = String::new();
    OrderStart {}.format(&mut line).unwrap();
    Place { name: "till", address: 0x2a }.format(&mut line).unwrap();
    OrderAfterPlace {}.format(&mut line).unwrap();
    for first in [true, false] {
        ValuesItem { first, item: Value::Nothing(Nothing {}) }.format(&mut line).unwrap();
    }
    Refund {}.format(&mut line).unwrap();
    assert_eq!(line, "order till@0x2a [none, nonerefund\n");
    assert_eq!(Refund {}.to_string(), "refund");
    Ok(())
}

fn main() -> io::Result<()> {
    let out: &mut dyn Write = &mut io::stdout();
    Awkward { class_: 1, errno_: 2, NULL_: 3, linux_: 4, wait: 5, out: 6, java: 7, package: 8 }.print(out)?;
    Order {
        place: Place { name: "till", address: 0x2a },
        values: &[
            Value::Double(Double { value: 0.25 }),
            Value::String_(String_ { text: "é" }),
            Value::Nothing(Nothing {}),
        ],
        groups: &[&["a", "b"], &["c"]],
        paid: true,
        rush: true,
        tip: Some(0),
        note: Some("you"),
    }
    .print(out)?;
    Order::default().print(out)?;
    Shelf { depth: 2, name: "né", count: 7, width: 6, code: 0xff, short_: "abcdef" }.print(out)?;
    let extra = &[Extra { key: "plums", value: "3" }];
    Stock { apples: -1, pears_ripe: u64::MAX, rate: 2.5, extra }.print(out)?;
    Json { kind: "fig", size: 2, extra: &[Extra_ { key: "x", value: "1" }] }.print(out)?;
    Refund {}.print(out)?;
    Header { timed: true }.print(out)?;
    let row = Row { timed: true, ..Default::default() };
    Row::print_table(&[Row { sold: 1, seconds: 0.5, ..row }, Row { sold: 2, ..row }], out)?;
    check_sinks()
}
