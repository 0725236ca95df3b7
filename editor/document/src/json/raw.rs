//! A JSON value as a slice of its file, parsed one level at a time: a layer's cells never become values.

use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Valid JSON without surrounding space.
#[derive(Clone, Copy)]
pub(super) struct Raw<'a>(pub(super) &'a str);

impl<'a> Raw<'a> {
    pub(super) fn offset_in(self, outer: &str) -> usize {
        self.0.as_ptr() as usize - outer.as_ptr() as usize
    }

    pub(super) fn end_in(self, outer: &str) -> usize {
        self.offset_in(outer) + self.0.len()
    }

    /// In the order of the file; `None` if this is not an object.
    pub(super) fn members(self) -> Option<Vec<(String, Self)>> {
        let members: BTreeMap<String, &RawValue> =
            self.0.starts_with('{').then(|| serde_json::from_str(self.0).ok())??;
        let mut members: Vec<_> = members.into_iter().map(|(key, value)| (key, Self(value.get()))).collect();
        members.sort_by_key(|(_, value)| value.0.as_ptr());
        Some(members)
    }

    pub(super) fn items(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = self.0.starts_with('[').then(|| serde_json::from_str(self.0).ok())??;
        Some(items.into_iter().map(|item| Self(item.get())).collect())
    }

    pub(super) fn string(self) -> Option<String> {
        self.0.starts_with('"').then(|| serde_json::from_str(self.0).ok())?
    }

    pub(super) fn is_bool(self) -> bool {
        matches!(self.0, "true" | "false")
    }

    pub(super) fn is_number(self) -> bool {
        self.0.starts_with(|first: char| first == '-' || first.is_ascii_digit())
    }

    /// A string, number or boolean as text.
    pub(super) fn scalar(self) -> Option<String> {
        if self.is_bool() || self.is_number() { Some(self.0.into()) } else { self.string() }
    }
}
