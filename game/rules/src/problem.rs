use serde::Serialize;
use std::fmt;

/// Why a file was refused, worded the same for the tools, the editor and the game's window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    /// A scene node, a widget or a path of JSON keys.
    pub node: Option<String>,
    /// The round to blame, which the text names too.
    pub round: Option<crate::RoundId>,
    pub cause: String,
}

impl Problem {
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self {
            file: file.to_string(),
            line: None,
            node: None,
            round: None,
            cause: cause.to_string(),
        }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn at_node(self, node: impl fmt::Display) -> Self {
        Self { node: Some(node.to_string()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if let Some(node) = &self.node {
            write!(f, ", at {node}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for Problem {}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}
