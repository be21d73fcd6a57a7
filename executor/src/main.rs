pub use executor::main;
