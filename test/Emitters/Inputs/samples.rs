// Reads the values that programs.py wrote from standard input, one a line.

use std::io::Read;

pub struct Samples(std::iter::Peekable<std::str::Lines<'static>>);

#[allow(dead_code, non_snake_case)]
impl Samples {
    pub fn read() -> Samples {
        let mut text = String::new();
        std::io::stdin().read_to_string(&mut text).unwrap();
        Samples(Box::leak(text.into_boxed_str()).lines().peekable())
    }

    pub fn hasNext(&mut self) -> bool {
        self.0.peek().is_some()
    }

    pub fn nextText(&mut self) -> &'static str {
        self.0.next().unwrap()
    }

    /// A precision, and then the text that it cuts.
    pub fn nextCut(&mut self) -> &'static str {
        let precision = self.nextBits() as usize;
        let text = self.nextText();
        text.get(..precision).unwrap_or(text)
    }

    pub fn nextBits(&mut self) -> u64 {
        u64::from_str_radix(self.nextText(), 16).unwrap()
    }

    pub fn nextSigned(&mut self) -> i64 {
        self.nextBits() as i64
    }

    pub fn nextReal(&mut self) -> f64 {
        f64::from_bits(self.nextBits())
    }
}
