//! The keys of a file, with each value as its flag would take it.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// In lower case, with dashes between its words.
    pub name: String,
    pub line: usize,
    /// Nothing, for a kind of value that no setting takes.
    pub value: Option<String>,
}

impl Entry {
    /// Reads the value with `parse`, and says where any fault is.
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T, String> {
        let value = self.value.as_deref().ok_or_else(|| "it takes a number or a text".to_owned());
        value.and_then(parse).map_err(|cause| self.fault(&cause))
    }

    pub fn fault(&self, cause: &str) -> String {
        format!("line {}: {}: {cause}", self.line, self.name)
    }
}

/// The keys of one table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table(pub Vec<Entry>);

impl Table {
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.name == name)
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.get(name)?.value.as_deref()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entries {
    pub recipe: Table,
    pub view: Table,
    pub strokes: Vec<StrokeTable>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StrokeTable {
    /// Where it starts.
    pub line: usize,
    /// The places of a path have a semicolon between them.
    pub keys: Table,
}

pub const STROKE: &str = "stroke";

/// No file has use for more keys than this in one table.
const MOST_KEYS: usize = 1000;

impl Entries {
    pub fn parse(text: &str) -> Result<Self, String> {
        let lines = Lines::of(text);
        let document = DeTable::parse(text).map_err(|fault| {
            format!("line {}: {}", lines.at(fault.span().map_or(0, |span| span.start)), fault.message())
        })?;
        let mut entries = Self { recipe: read_table(&lines, document.get_ref(), ", ")?, ..Self::default() };
        for (key, value) in document.get_ref() {
            let name = plain_name(key.get_ref());
            match (name.as_str(), value.get_ref()) {
                ("view", DeValue::Table(table)) => entries.view = read_table(&lines, table, ", ")?,
                (STROKE, DeValue::Array(items)) => {
                    entries.strokes = items.iter().map(|item| read_stroke(&lines, item)).collect::<Result<_, _>>()?;
                }
                (STROKE, _) => entries.strokes = vec![read_stroke(&lines, value)?],
                _ => continue,
            }
            entries.recipe.0.retain(|entry| entry.name != name);
        }
        Ok(entries)
    }
}

fn read_stroke(lines: &Lines, value: &Spanned<DeValue>) -> Result<StrokeTable, String> {
    let line = lines.at(value.span().start);
    let table =
        value.get_ref().as_table().ok_or_else(|| format!("line {line}: start each stroke with the line [[stroke]]"))?;
    Ok(StrokeTable { line, keys: read_table(lines, table, "; ")? })
}

/// A list of lists gets `between_lists` between them.
fn read_table(lines: &Lines, source: &DeTable, between_lists: &str) -> Result<Table, String> {
    if source.len() > MOST_KEYS {
        return Err(format!("it has over {MOST_KEYS} keys, so it is no recipe"));
    }
    let mut table = Table::default();
    for (key, value) in source {
        let name = plain_name(key.get_ref());
        let line = lines.at(key.span().start);
        if table.get(&name).is_some() {
            return Err(format!("line {line}: {name} is given twice"));
        }
        table.0.push(Entry { name, line, value: as_typed(value.get_ref(), between_lists) });
    }
    Ok(table)
}

fn plain_name(key: &str) -> String {
    key.trim().to_lowercase().replace(['_', ' '], "-")
}

/// Where each line of a text ends.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// The number of the line that has a byte.
    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}

fn as_typed(value: &DeValue, between_lists: &str) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(i128::from_str_radix(number.as_str(), number.radix()).ok()?.to_string()),
        DeValue::Float(number) => Some(number.as_str().to_owned()),
        DeValue::Boolean(is_on) => Some(is_on.to_string()),
        DeValue::Array(items) => {
            let has_lists = items.iter().any(|item| item.get_ref().is_array());
            let items: Option<Vec<_>> = items.iter().map(|item| as_typed(item.get_ref(), ", ")).collect();
            // The space keeps a list of two from being read as one number with a decimal comma.
            Some(items?.join(if has_lists { between_lists } else { ", " }))
        }
        _ => None,
    }
}
