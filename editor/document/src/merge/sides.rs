//! One value for each of the three versions in a merge.

use crate::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sides<T> {
    pub(crate) base: T,
    pub(crate) ours: T,
    pub(crate) theirs: T,
}

impl<T> Sides<T> {
    pub(crate) fn map<U>(self, mut change: impl FnMut(T) -> U) -> Sides<U> {
        Sides { base: change(self.base), ours: change(self.ours), theirs: change(self.theirs) }
    }

    pub(crate) fn as_ref(&self) -> Sides<&T> {
        Sides { base: &self.base, ours: &self.ours, theirs: &self.theirs }
    }

    pub(crate) fn all(&self) -> [&T; 3] {
        [&self.base, &self.ours, &self.theirs]
    }

    pub(crate) fn all_mut(&mut self) -> [&mut T; 3] {
        [&mut self.base, &mut self.ours, &mut self.theirs]
    }

    pub(crate) fn get(&self, side: Side) -> &T {
        match side {
            Side::Ours => &self.ours,
            Side::Theirs => &self.theirs,
        }
    }

    pub(crate) fn get_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Ours => &mut self.ours,
            Side::Theirs => &mut self.theirs,
        }
    }

    /// The side whose value holds, unless both changed it in different ways.
    pub(crate) fn undisputed_by(&self, is_same: impl Fn(&T, &T) -> bool) -> Option<Side> {
        if is_same(&self.ours, &self.base) || is_same(&self.ours, &self.theirs) {
            Some(Side::Theirs)
        } else if is_same(&self.theirs, &self.base) {
            Some(Side::Ours)
        } else {
            None
        }
    }
}

impl<T: PartialEq> Sides<T> {
    /// The side whose value holds, unless both changed it in different ways.
    pub(crate) fn undisputed(&self) -> Option<Side> {
        self.undisputed_by(T::eq)
    }
}

impl<T> Sides<Option<T>> {
    /// The three values, if none is missing.
    pub(crate) fn complete(self) -> Option<Sides<T>> {
        Some(Sides { base: self.base?, ours: self.ours?, theirs: self.theirs? })
    }
}
