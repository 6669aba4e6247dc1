//! The outline of well-known text, such as `UNIT["metre",1]`. It finds the parts of a coordinate
//! system, in any dialect. `proj4wkt` makes sense of the projection.

/// No real text nests deeper.
const DEEPEST: usize = 16;

#[derive(Debug, Default)]
pub struct Node<'a> {
    keyword: &'a str,
    /// All of it, from its keyword to its closing bracket.
    pub text: &'a str,
    /// Its numbers and names, without their quotes.
    pub values: Vec<&'a str>,
    children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// A node that holds all that is in `text`, unless its brackets do not match.
    pub fn parse(text: &'a str) -> Option<Self> {
        // Each open node, and where it starts.
        let mut open = vec![(Self::default(), 0)];
        let mut word_start = 0;
        let mut is_quoted = false;
        for (at, letter) in text.char_indices() {
            is_quoted ^= letter == '"';
            if is_quoted || !"[(,)]".contains(letter) {
                continue;
            }
            let word = text[word_start..at].trim();
            if "[(".contains(letter) {
                open.push((Self { keyword: word, ..Self::default() }, word_start));
            } else if !word.is_empty() {
                open.last_mut()?.0.values.push(word.trim_matches('"'));
            }
            if ")]".contains(letter) {
                let (node, start) = open.pop()?;
                open.last_mut()?.0.children.push(Self { text: text[start..=at].trim(), ..node });
            }
            if open.len() > DEEPEST {
                return None;
            }
            word_start = at + 1;
        }
        let [(root, _)] = <[_; 1]>::try_from(open).ok()?;
        Some(root)
    }

    pub fn is(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(self.keyword))
    }

    pub fn child(&self, keywords: &[&str]) -> Option<&Self> {
        self.children.iter().find(|child| child.is(keywords))
    }

    /// The first such node at any depth.
    pub fn find(&self, keywords: &[&str]) -> Option<&Self> {
        self.children.iter().find_map(|child| if child.is(keywords) { Some(child) } else { child.find(keywords) })
    }

    /// The size of a coordinate system's unit, in metres or radians.
    pub fn unit(&self) -> Option<f64> {
        const UNITS: &[&str] = &["UNIT", "LENGTHUNIT", "ANGLEUNIT"];
        let unit = self.child(UNITS).or_else(|| self.child(&["AXIS"])?.child(UNITS))?;
        unit.values.get(1)?.parse().ok().filter(|size: &f64| size.is_normal() && *size > 0.0)
    }

    /// The second value of a child whose first is `name`, as in `AUTHORITY["EPSG","4326"]`.
    pub fn labelled(&self, keywords: &[&str], name: &str) -> Option<&'a str> {
        match self.child(keywords)?.values[..] {
            [label, value, ..] if label.eq_ignore_ascii_case(name) => Some(value),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Node;

    #[test]
    fn brackets_in_names_are_text_and_unmatched_ones_are_refused() {
        let root = Node::parse("A[\"x (ft), y\", B(2), UNIT[\"f\",0.5]],\n C[3]").unwrap();
        let first = root.find(&["a"]).unwrap();
        assert_eq!((&first.values[..], first.unit()), (&["x (ft), y"][..], Some(0.5)));
        assert_eq!(root.find(&["B", "C"]).unwrap().text, "B(2)");
        assert!(["A[1", "A[1]]", &"A[".repeat(99)].into_iter().all(|text| Node::parse(text).is_none()));
    }
}
