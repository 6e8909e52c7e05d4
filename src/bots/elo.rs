//! A score as a difference in Elo, and how sure that is.

/// A normal variable stays within so many deviations 95 times in 100.
const DEVIATIONS: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score {
    pub(crate) wins: usize,
    pub(crate) draws: usize,
    pub(crate) losses: usize,
}

/// The lead of whoever takes this `share` of the points.
pub(super) fn lead(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl Score {
    pub(crate) fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    pub(crate) fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// The lead, and half the width of its 95% interval. With all the points or none, there is no such lead.
    pub(crate) fn elo(self) -> Option<(f64, f64)> {
        let games = self.games() as f64;
        let share = Some(self.points() / games).filter(|&share| 0.0 < share && share < 1.0)?;
        let results = [(self.wins, 1.0), (self.draws, 0.5), (self.losses, 0.0)];
        let squares = results.map(|(count, points)| count as f64 * (points - share).powi(2));
        let reach = DEVIATIONS * squares.iter().sum::<f64>().sqrt() / games;
        let margin = (lead(share + reach) - lead(share - reach)) / 2.0;
        // After few games the interval may reach past all the points, so the slope at the score has to do.
        let by_slope = reach * 400.0 / (std::f64::consts::LN_10 * share * (1.0 - share));
        Some((
            lead(share),
            if margin.is_finite() { margin } else { by_slope },
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(wins: usize, losses: usize, draws: usize) -> Option<String> {
        let (elo, margin) = Score {
            wins,
            draws,
            losses,
        }
        .elo()?;
        Some(format!("{elo:.1} {margin:.1}"))
    }

    /// As cutechess-cli printed them in JoAnnP38/Pedantic#8, kelseyde/calvin-chess-engine#97 and spamdrew128/Wahoo#104.
    /// It approximates the 1.960 deviations as 1.957, so its margins are that much narrower.
    #[test]
    fn it_agrees_with_published_results() {
        for (wins, losses, draws, published) in [
            (332, 316, 352, "5.6 17.3"),
            (143, 129, 368, "7.6 17.5"),
            (509, 396, 1058, "20.0 10.4"),
        ] {
            let score = Score {
                wins,
                draws,
                losses,
            };
            let (elo, margin) = score.elo().unwrap();
            let narrower = margin * 1.957 / DEVIATIONS;
            assert_eq!(format!("{elo:.1} {narrower:.1}"), published);
        }
    }

    #[test]
    fn only_all_the_points_or_none_have_no_figure() {
        assert_eq!(
            [told(5, 0, 0), told(0, 5, 0), told(0, 0, 0)],
            [None, None, None]
        );
        assert_eq!(told(9, 1, 0).as_deref(), Some("381.7 358.9"));
        assert_eq!(told(0, 0, 4).as_deref(), Some("0.0 0.0"));
    }
}
