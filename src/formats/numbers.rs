//! Numbers in text files, as people and spreadsheets save them.

use std::str::FromStr;

/// What a comma means in a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Commas {
    Separate,
    Decimal,
}

impl Commas {
    pub fn words(self, line: &str) -> impl Iterator<Item = &str> {
        let words = line.split(move |letter| is_gap(letter) || self == Self::Separate && letter == ',');
        words.map(|word| word.trim_matches(',')).filter(|word| !word.is_empty())
    }
}

pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter == ';' || letter == '"'
}

/// With a decimal point or a decimal comma.
pub fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().or_else(|_| word.trim().replace(',', ".").replace('−', "-").parse()).ok()
}

/// Each line and its number, whichever way the lines end.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.split_terminator('\n').flat_map(|line| line.trim_end().split('\r')).zip(1..)
}

/// Watches for numbers such as `1,234`, whose comma could mark decimals or thousands.
#[derive(Default)]
pub struct CommaDoubt {
    has_comma: bool,
    is_settled: bool,
}

impl CommaDoubt {
    pub fn see(&mut self, word: &str) {
        if let Some((_, digits)) = word.rsplit_once(',') {
            self.has_comma = true;
            self.is_settled |= digits.len() != 3;
        }
    }

    pub fn check(&self) -> std::io::Result<()> {
        if self.has_comma && !self.is_settled {
            let cause = "a comma as in 1,234 could mark decimals or thousands; save the numbers with a decimal point and no commas";
            return Err(std::io::Error::other(cause));
        }
        Ok(())
    }
}
