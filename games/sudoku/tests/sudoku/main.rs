#![cfg(test)]

mod codes;
mod generating;
mod grading;
mod hints;
mod notes;
mod plain;
