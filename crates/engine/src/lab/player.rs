//! A version of the engine: its network and its search's constants.

use std::{error::Error, fs, path::Path, str::FromStr, sync::Arc};

use super::Outcome;
use crate::{
    Engine,
    network::{NETWORK, Network, weights::Weights},
    search::Tuning,
};

#[derive(Clone)]
pub(super) struct Player {
    pub(super) network: Arc<Network>,
    pub(super) tuning: Tuning,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            network: Arc::clone(&NETWORK),
            tuning: Tuning::DEFAULT,
        }
    }
}

/// Reads changes to the built-in player, such as `weights=FILE,window=30`.
impl FromStr for Player {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(text: &str) -> Outcome<Self> {
        let mut player = Self::default();
        for change in text.split(',').filter(|&change| change != "-") {
            let (name, value) = change.split_once('=').ok_or("a change has no =")?;
            let mut knobs = player.tuning.knobs().into_iter();
            match knobs.find(|knob| knob.0 == name) {
                Some((_, knob, _)) => *knob = value.parse()?,
                None if name == "weights" => {
                    player.network = Arc::new(Network::new(&*read_weights(value.as_ref())?))
                }
                None => return Err(format!("there is no setting named {name}").into()),
            }
        }
        Ok(player)
    }
}

impl Player {
    pub(super) fn engine(&self, seed: u64) -> Engine {
        let mut engine = Engine::new(seed).with_memory(2 << 20);
        (engine.network, engine.tuning) = (Arc::clone(&self.network), self.tuning);
        engine
    }
}

pub(super) fn read_weights(file: &Path) -> Outcome<Box<Weights>> {
    let bytes = fs::read(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let weights = Weights::from_bytes(&bytes);
    if weights.to_bytes() != bytes {
        return Err(format!("{} is not a network of this shape", file.display()).into());
    }
    Ok(weights)
}
