//! JSON on its way out.

use crate::cells::Block;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Json {
    /// Text that is valid JSON as it stands.
    Literal(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
    /// An array of tile numbers.
    Cells(Block),
    /// A base64 string of them, with its compression.
    Packed(Block, String),
}

impl Json {
    pub(super) fn string(text: &str) -> Self {
        Self::Literal(serde_json::Value::from(text).to_string())
    }

    /// Text that is no number stays a string, so that the reader can say what is wrong with it.
    pub(super) fn number(text: &str) -> Self {
        let text = text.trim();
        match text.parse::<f64>() {
            _ if serde_json::from_str::<serde_json::Number>(text).is_ok() => Self::Literal(text.into()),
            Ok(value) if value.is_finite() => Self::Literal(value.to_string()),
            _ => Self::string(text),
        }
    }

    pub(super) fn boolean(text: &str) -> Self {
        Self::Literal((text == "1" || text.eq_ignore_ascii_case("true")).to_string())
    }

    pub(super) fn member(&self, key: &str) -> Option<&Self> {
        let Self::Object(members) = self else { return None };
        members.iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    /// `line` starts a line at this value's depth.
    pub(super) fn print(&self, out: &mut String, line: &str) {
        let inner = format!("{line} ");
        match self {
            Self::Literal(text) => *out += text,
            Self::Packed(block, compression) => *out += &format!("\"{}\"", block.base64(compression)),
            Self::Cells(block) => {
                *out += &format!("[{inner}");
                block.write_numbers(",", &format!(",{inner}"), out);
                *out += &format!("{line}]");
            }
            Self::Array(items) => {
                let is_flat = items.iter().all(|item| matches!(item, Self::Literal(_)));
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    *out += if index > 0 { "," } else { "" };
                    *out += if is_flat { "" } else { &inner };
                    item.print(out, &inner);
                }
                *out += if is_flat { "" } else { line };
                out.push(']');
            }
            Self::Object(members) => {
                out.push('{');
                for (index, (key, value)) in members.iter().enumerate() {
                    *out += if index > 0 { "," } else { "" };
                    value.print_member(key, out, &inner);
                }
                *out += if members.is_empty() { "" } else { line };
                out.push('}');
            }
        }
    }

    pub(super) fn print_member(&self, key: &str, out: &mut String, line: &str) {
        *out += line;
        Self::string(key).print(out, line);
        out.push(':');
        self.print(out, line);
    }
}
