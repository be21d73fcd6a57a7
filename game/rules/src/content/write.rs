//! Writes the campaign the way a person would lay it out: a round to a line.

use super::Campaign;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};

impl Campaign {
    pub fn to_json(&self) -> String {
        let mut bytes = Vec::new();
        let mut serializer = Serializer::with_formatter(&mut bytes, Lines::default());
        self.serialize(&mut serializer).expect("a campaign is plain data");
        String::from_utf8(bytes).expect("JSON is UTF-8") + "\n"
    }
}

/// Breaks lines in the outer levels only.
#[derive(Default)]
struct Lines {
    /// For each open object or array, whether its entries have a line each.
    open: Vec<bool>,
    top_level_keys: usize,
}

impl Lines {
    /// `stages` is the fourth key, and the only one with lists inside its entries.
    fn line_depth(&self) -> usize {
        if self.top_level_keys < 4 { 2 } else { 4 }
    }

    fn begin(&mut self, out: &mut (impl Write + ?Sized), bracket: &str) -> io::Result<()> {
        self.open.push(self.open.len() < self.line_depth());
        write!(out, "{bracket}")
    }

    fn entry(&mut self, out: &mut (impl Write + ?Sized), first: bool) -> io::Result<()> {
        let comma = if first { "" } else { "," };
        match self.open.last() {
            Some(true) => write!(out, "{comma}\n{}", "  ".repeat(self.open.len())),
            _ => write!(out, "{comma}{}", if first { "" } else { " " }),
        }
    }

    fn end(&mut self, out: &mut (impl Write + ?Sized), bracket: &str) -> io::Result<()> {
        if self.open.pop() == Some(true) {
            write!(out, "\n{}", "  ".repeat(self.open.len()))?;
        }
        write!(out, "{bracket}")
    }
}

impl Formatter for Lines {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, "[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.entry(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, "]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, "{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.top_level_keys += usize::from(self.open.len() == 1);
        self.entry(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        write!(out, ": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, "}")
    }
}
