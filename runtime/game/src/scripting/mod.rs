//! A project's scripts: checking and compiling them, the interface that they use, and running their handlers.
//!
//! Scripts are Rhai. Before Rhai sees one, `lowering` turns each of its numbers into a whole count of millionths.

mod actor;
mod call;
mod check;
mod compile;
mod declarations;
mod interface;
mod interpreter;
mod lowering;
mod runner;
mod word;

pub(crate) use actor::{Actor, Solidity};
pub(crate) use call::Notices;
pub(crate) use compile::{Reader, compile_all};
pub(crate) use interface::catalogue_words;
pub(crate) use runner::{Runner, inspected};
