pub mod demo;
pub mod import;
pub mod keys;
