//! Tests of the library. They share one binary, which keeps linking short.

mod drawing;
mod erosion;
mod formats;
mod guarantees;
mod import;
mod layers;
mod lesson;
mod methods;
mod recipes;
mod saved;
mod shaping;
mod textbook;
