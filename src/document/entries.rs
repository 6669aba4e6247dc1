//! The keys of a file, with each value as its flag would take it.

use toml::de::{DeTable, DeValue};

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
}

/// No file has use for more keys than this in one table.
const MOST_KEYS: usize = 1000;

impl Entries {
    pub fn parse(text: &str) -> Result<Self, String> {
        let document = DeTable::parse(text).map_err(|fault| {
            format!("line {}: {}", line_of(text, fault.span().map_or(0, |span| span.start)), fault.message())
        })?;
        let mut recipe = read_table(text, document.get_ref())?;
        let views = document.get_ref().iter().filter(|(key, _)| plain_name(key.get_ref()) == "view");
        let mut view = Table::default();
        for table in views.filter_map(|(_, value)| value.get_ref().as_table()) {
            view = read_table(text, table)?;
            recipe.0.retain(|entry| entry.name != "view");
        }
        Ok(Self { recipe, view })
    }
}

fn read_table(text: &str, source: &DeTable) -> Result<Table, String> {
    if source.len() > MOST_KEYS {
        return Err(format!("it has over {MOST_KEYS} keys, so it is no recipe"));
    }
    let mut table = Table::default();
    for (key, value) in source {
        let name = plain_name(key.get_ref());
        let line = line_of(text, key.span().start);
        if table.get(&name).is_some() {
            return Err(format!("line {line}: {name} is given twice"));
        }
        table.0.push(Entry { name, line, value: as_typed(value.get_ref()) });
    }
    Ok(table)
}

fn plain_name(key: &str) -> String {
    key.trim().to_lowercase().replace(['_', ' '], "-")
}

fn line_of(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn as_typed(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(i128::from_str_radix(number.as_str(), number.radix()).ok()?.to_string()),
        DeValue::Float(number) => Some(number.as_str().to_owned()),
        DeValue::Boolean(is_on) => Some(is_on.to_string()),
        DeValue::Array(items) => {
            let items: Option<Vec<_>> = items.iter().map(|item| as_typed(item.get_ref())).collect();
            // The space keeps a list of two from being read as one number with a decimal comma.
            Some(items?.join(", "))
        }
        _ => None,
    }
}
