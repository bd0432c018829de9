// printf's conversions, with no locale.

use std::io::Write;
use std::{fmt, io, str};

pub const LEFT: u8 = 1;
pub const PLUS: u8 = 2;
pub const SPACE: u8 = 4;
pub const ALTERNATE: u8 = 8;
pub const ZERO: u8 = 16;
pub const GROUPED: u8 = 32;

/// Longer lines are built on the heap.
const STACK_LINE: usize = 2048;
/// It keeps a wild width from taking all the memory.
const MAX_LINE: usize = 16 << 20;

/// Gives a struct that has `put` its public methods.
macro_rules! printable {
  ($type:ty, ends_line = $ends_line:expr, is_java = $is_java:expr) => {
    impl $type {
      /// Writes the text, and a line's end, in one call.
      pub fn print<W: io::Write + ?Sized>(&self, sink: &mut W) -> io::Result<()> {
        support::print(&|out| self.put(out), $ends_line, $is_java, &mut |text| sink.write_all(text))
      }

      /// Writes the text, and a line's end, in one call.
      pub fn format<W: fmt::Write + ?Sized>(&self, sink: &mut W) -> fmt::Result {
        support::format(&|out| self.put(out), $ends_line, $is_java, &mut |text| sink.write_str(text))
      }
    }

    /// The text with no line end, for a logger.
    impl fmt::Display for $type {
      fn fmt(&self, sink: &mut fmt::Formatter<'_>) -> fmt::Result {
        support::format(&|out| self.put(out), false, $is_java, &mut |text| sink.write_str(text))
      }
    }
  };
}

type Put<'a> = &'a dyn Fn(&mut Line<'_>);

/// Returns nothing if the text is too long.
fn build<R>(put: Put<'_>, ends_line: bool, is_java: bool, mut take: impl FnMut(&[u8]) -> R) -> Option<R> {
  let mut on_stack = [0; STACK_LINE];
  let mut on_heap;
  let mut bytes = &mut on_stack[..];
  loop {
    let mut line = Line { bytes, size: 0, is_full: false, is_java };
    put(&mut line);
    if ends_line {
      line.text("\n");
    }
    if !line.is_full {
      return Some(take(&line.bytes[..line.size]));
    }
    let capacity = line.bytes.len();
    if capacity == MAX_LINE {
      return None;
    }
    on_heap = vec![0; MAX_LINE.min(8 * capacity)];
    bytes = &mut on_heap;
  }
}

pub fn print(put: Put<'_>, ends_line: bool, is_java: bool, sink: &mut dyn FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
  build(put, ends_line, is_java, sink)
    .unwrap_or_else(|| Err(io::Error::new(io::ErrorKind::InvalidInput, "the line is over 16 MiB")))
}

pub fn format(put: Put<'_>, ends_line: bool, is_java: bool, sink: &mut dyn FnMut(&str) -> fmt::Result) -> fmt::Result {
  build(put, ends_line, is_java, |text| sink(str::from_utf8(text).map_err(|_| fmt::Error)?))
    .unwrap_or(Err(fmt::Error))
}

/// A derived column's value.
pub fn percent_of(part: f64, total: f64) -> f64 {
  if total == 0.0 { 0.0 } else { part * 100.0 / total }
}

/// The fewest decimals, up to `most`, that show `digits` digits of the value.
pub fn decimals_for(value: f64, digits: u32, most: i32) -> i32 {
  // What is just short of the power of ten has the digits once it is rounded.
  let enough = 10u64.pow(digits - 1) as f64 - 0.05;
  let mut scaled = value.abs();
  let mut decimals = 0;
  while scaled > 0.0 && scaled < enough && decimals < most {
    scaled *= 10.0;
    decimals += 1;
  }
  decimals
}

/// A line that is being built. What does not fit is dropped, and sets `is_full`.
pub struct Line<'a> {
  bytes: &'a mut [u8],
  size: usize,
  is_full: bool,
  /// Follows String.format instead of glibc.
  is_java: bool,
}

impl Line<'_> {
  pub fn position(&self) -> usize {
    self.size
  }

  /// Makes the line longer, and returns the new bytes.
  #[inline]
  fn extend(&mut self, count: usize) -> Option<&mut [u8]> {
    let room = self.bytes.get_mut(self.size..).and_then(|rest| rest.get_mut(..count));
    match room {
      Some(_) => self.size += count,
      None => self.is_full = true,
    }
    room
  }

  #[inline]
  pub fn text(&mut self, text: &str) {
    if let Some(room) = self.extend(text.len()) {
      room.copy_from_slice(text.as_bytes());
    }
  }

  #[inline]
  fn byte(&mut self, byte: u8) {
    if let Some(room) = self.extend(1) {
      room[0] = byte;
    }
  }

  /// `%.Ns`. C counts bytes, but only whole characters can be kept.
  pub fn cut(&mut self, text: &str, precision: usize) {
    let is_java = self.is_java;
    let mut used = 0;
    let end = text.find(|character: char| {
      used += if is_java { character.len_utf16() } else { character.len_utf8() };
      used > precision
    });
    self.text(&text[..end.unwrap_or(text.len())]);
  }

  fn insert(&mut self, place: usize, byte: u8, count: u64) {
    let count = count.min(MAX_LINE as u64 + 1) as usize;
    let end = self.size;
    if count != 0 && self.extend(count).is_some() {
      self.bytes.copy_within(place..end, place + count);
      self.bytes[place..place + count].fill(byte);
    }
  }

  pub fn indent(&mut self, levels: i64, blanks: i64) {
    self.insert(self.size, b' ', levels.saturating_mul(blanks).max(0) as u64);
  }

  /// Pads what has been written since `start`. As with `%*s`, a negative width
  /// puts the blanks after it.
  pub fn pad(&mut self, start: usize, width: i64, left: bool) {
    let text = &self.bytes[start..self.size];
    let units = |&byte: &u8| u64::from(byte & 0xc0 != 0x80) + u64::from(byte >= 0xf0);
    let used = if self.is_java { text.iter().map(units).sum() } else { text.len() as u64 };
    let place = if left || width < 0 { self.size } else { start };
    self.insert(place, b' ', width.unsigned_abs().saturating_sub(used));
  }

  /// Groups the thousands of the digits from `body` on, and pads from `start`.
  fn widen(&mut self, start: usize, body: usize, flags: u8, width: usize) {
    if flags & GROUPED != 0 {
      let mut whole = self.bytes[body..self.size].iter().take_while(|byte| byte.is_ascii_digit()).count();
      while whole > 3 {
        whole -= 3;
        self.insert(body + whole, b',', 1);
      }
    }
    if flags & ZERO != 0 {
      self.insert(body, b'0', width.saturating_sub(self.size - start) as u64);
    } else if width != 0 {
      self.pad(start, width as i64, flags & LEFT != 0);
    }
  }

  fn sign(&mut self, flags: u8, negative: bool) {
    if negative {
      self.byte(b'-');
    } else if flags & (PLUS | SPACE) != 0 {
      self.byte(if flags & PLUS != 0 { b'+' } else { b' ' });
    }
  }

  /// Writes `fewest` digits or more, the last `decimals` of them after a point.
  #[inline]
  fn digits<const BASE: u64>(&mut self, mut value: u64, fewest: usize, decimals: usize) {
    let bits = 64 - (value | 1).leading_zeros() as usize;
    let count = match BASE {
      // 1233 / 4096 is log10(2).
      10 => (bits * 1233 >> 12) + usize::from(value >= POWERS_OF_TEN[bits * 1233 >> 12]),
      _ if value == 0 => 0,
      8 => (bits + 2) / 3,
      _ => (bits + 3) / 4,
    };
    let mut write = |room: &mut [u8]| {
      for byte in room.iter_mut().rev() {
        *byte = b"0123456789abcdef"[(value % BASE) as usize];
        value /= BASE;
      }
    };
    let whole = count.max(fewest) - decimals;
    if let Some(room) = self.extend(whole + decimals + usize::from(decimals != 0)) {
      if decimals != 0 {
        write(&mut room[whole + 1..]);
        room[whole] = b'.';
      }
      write(&mut room[..whole]);
    }
  }

  pub fn signed(&mut self, _letter: u8, flags: u8, width: usize, precision: i32, value: i64) {
    let start = self.size;
    self.sign(flags, value < 0);
    let body = self.size;
    self.digits::<10>(value.unsigned_abs(), if precision < 0 { 1 } else { precision as usize }, 0);
    self.widen(start, body, flags, width);
  }

  pub fn unsigned(&mut self, letter: u8, flags: u8, width: usize, precision: i32, value: u64) {
    let start = self.size;
    let fewest = if precision < 0 { 1 } else { precision as usize };
    let is_marked = flags & ALTERNATE != 0 && (value != 0 || self.is_java);
    if letter != b'o' && (is_marked || (letter == b'p' && value != 0)) {
      self.text("0x");
    }
    let body = self.size;
    match letter {
      b'p' if value == 0 => self.text("(nil)"),
      b'u' => self.digits::<10>(value, fewest, 0),
      b'o' => {
        let own = (66 - (value | 1).leading_zeros() as usize) / 3;
        let with_zero = if is_marked { own + 1 } else { usize::from(flags & ALTERNATE != 0) };
        self.digits::<8>(value, fewest.max(with_zero), 0);
      }
      _ => self.digits::<16>(value, fewest, 0),
    }
    if letter == b'X' {
      self.bytes[start..self.size].make_ascii_uppercase();
    }
    self.widen(start, body, flags, width);
  }

  pub fn float(&mut self, letter: u8, flags: u8, width: usize, precision: i32, value: f64) {
    let start = self.size;
    if !(self.is_java && value.is_nan()) {
      self.sign(flags, value.is_sign_negative());
    }
    let body = self.size;
    if !value.is_finite() {
      let words = if self.is_java { ["Infinity", "NaN"] } else { ["inf", "nan"] };
      self.text(words[usize::from(value.is_nan())]);
      return self.widen(start, body, flags & LEFT, width);
    }
    match scale(value.abs(), precision as usize) {
      Some(scaled) if letter == b'f' && flags & ALTERNATE == 0 => {
        self.digits::<10>(scaled, precision as usize + 1, precision as usize)
      }
      _ => self.magnitude(letter, flags & ALTERNATE != 0, precision, value.abs()),
    }
    self.widen(start, body, flags, width);
  }

  #[inline(never)]
  fn magnitude(&mut self, letter: u8, alternate: bool, precision: i32, value: f64) {
    let kept = |exponent: i32| match letter {
      b'f' => exponent + 1 + precision,
      b'e' => 1 + precision,
      _ => precision.max(1),
    };
    let mut decimal = Decimal { digits: [0; 800], count: 0, exponent: 0 };
    decimal.read(format_args!("{:e}", value));
    // The shortest digits round as the exact ones do, unless they are a tie or
    // too few. Java takes them, but two at least.
    let is_subnormal = value != 0.0 && !value.is_normal();
    let cut = kept(decimal.exponent);
    let is_tie = cut + 1 == decimal.count && decimal.at(cut) == b'5';
    if self.is_java && is_subnormal && decimal.count == 1 {
      decimal.read(format_args!("{:.1e}", value));
    } else if self.is_java && decimal.count > 15 {
      // Of two shortest that are equally near, Java takes the even one.
      let shortest = decimal.count;
      decimal.read(format_args!("{:.767e}", value));
      if decimal.count == shortest + 1 {
        decimal.round(shortest, false);
      } else {
        decimal.read(format_args!("{:e}", value));
      }
    } else if !self.is_java && (is_tie || cut > 15 || is_subnormal) {
      decimal.read(format_args!("{:.767e}", value));
    }
    decimal.round(kept(decimal.exponent), self.is_java);

    let exponent = decimal.exponent;
    let scientific = letter == b'e' || (letter == b'g' && (exponent < -4 || exponent >= kept(0)));
    let units = if scientific { 0 } else { exponent };
    let decimals = match letter {
      b'g' if alternate || self.is_java => kept(0) - 1 - units,
      b'g' => (decimal.count - 1 - units).max(0),
      _ => precision,
    };
    for index in units.min(0)..=units + decimals {
      self.byte(decimal.at(index));
      if index == units && (decimals > 0 || alternate) {
        self.byte(b'.');
      }
    }
    if scientific {
      self.text(if exponent < 0 { "e-" } else { "e+" });
      self.digits::<10>(exponent.unsigned_abs().into(), 2, 0);
    }
  }
}

const POWERS_OF_TEN: [u64; 20] = {
  let mut powers = [1; 20];
  let mut index = 1;
  while index < 20 {
    powers[index] = 10 * powers[index - 1];
    index += 1;
  }
  powers
};

/// Rounds `value` times 10^`decimals`, if that is easy. It is taken with ten
/// binary places to spare. Below 2^52, that is within one of those places of
/// both the exact value and its shortest digits, so its error matters only that
/// near a tie.
#[inline]
fn scale(value: f64, decimals: usize) -> Option<u64> {
  let product = value * (POWERS_OF_TEN[..16].get(decimals)? * 1024) as i64 as f64;
  let raised = product as i64 as u64 + 513;
  if raised < 1 << 52 && raised % 1024 > 1 { Some(raised / 1024) } else { None }
}

/// d.ddd times 10^exponent, with no zeros at its end. Zero has no digits.
struct Decimal {
  digits: [u8; 800],
  count: i32,
  exponent: i32,
}

impl Decimal {
  /// Takes a value under `{:e}`, which has room for all of a double's digits.
  fn read(&mut self, value: fmt::Arguments<'_>) {
    let mut cursor = io::Cursor::new(&mut self.digits[..]);
    let size = cursor.write_fmt(value).map_or(0, |_| cursor.position() as usize);
    let text = str::from_utf8(&self.digits[..size]).unwrap_or_default();
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    let count = mantissa.len().max(2) - 1;
    self.exponent = exponent.parse().unwrap_or_default();
    self.count = count as i32;
    self.digits.copy_within(2..count + 1, 1);
    self.drop_last(b'0');
  }

  fn at(&self, index: i32) -> u8 {
    if (0..self.count).contains(&index) { self.digits[index as usize] } else { b'0' }
  }

  fn drop_last(&mut self, digit: u8) {
    while self.count > 0 && self.at(self.count - 1) == digit {
      self.count -= 1;
    }
  }

  /// Keeps `kept` digits. C rounds a tie to even, and Java up.
  fn round(&mut self, kept: i32, is_java: bool) {
    let is_tie = self.at(kept) == b'5' && self.count == kept + 1;
    let goes_up = if is_tie && !is_java { self.at(kept - 1) % 2 != 0 } else { self.at(kept) >= b'5' };
    self.count = self.count.min(kept.max(0));
    self.drop_last(if goes_up { b'9' } else { b'0' });
    if goes_up && self.count > 0 {
      self.digits[self.count as usize - 1] += 1;
    } else if goes_up {
      self.digits[0] = b'1';
      self.count = 1;
      self.exponent += 1;
    }
  }
}
