//! The engine's laboratory, as a program.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    noughts_engine::lab::run(&std::env::args().skip(1).collect::<Vec<_>>())
}
