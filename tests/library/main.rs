//! Tests of the library. They share one binary, which keeps linking short.

mod guarantees;
mod lesson;
mod methods;
mod recipes;
mod textbook;
