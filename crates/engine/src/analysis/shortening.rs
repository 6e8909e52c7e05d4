//! Wins by threats, and making a proven win as short as it can be.

use noughts_rules::{Game, Mark};

use super::{Candidate, counted};
use crate::{
    Engine, Value, Verdict,
    board::{Board, Spot},
    budget::{Account, Stage, Stopped},
    mate_search::{Count, MateSearch},
    threats::ThreatSearch,
};

/// No win by threats is looked for that takes more moves.
const LONGEST_BY_THREATS: usize = 100;
/// The nodes for each way of shortening a win, when the budget isn't meant for it or has ended.
const GLANCE: u64 = 10_000;
/// Trying every move is given no more than a glance beyond this many moves. Each costs a hundredfold.
const LONGEST_EXHAUSTED: usize = 6;

impl Engine {
    /// A win by threats alone, for whichever player has one. The mover's opponent needs a threat on the
    /// board already, so that question is usually settled at once.
    pub(super) fn either_by_threats(
        &self,
        game: &Game,
        except: &[Spot],
        account: &Account<'_>,
    ) -> Option<Candidate> {
        let mover = game.mover();
        self.by_threats(game, except, mover.other(), account.until(0.3))
            .or_else(|| self.by_threats(game, except, mover, account.until(1.0)))
    }

    pub(crate) fn by_threats(
        &self,
        game: &Game,
        except: &[Spot],
        attacker: Mark,
        stage: Stage<'_>,
    ) -> Option<Candidate> {
        let mut search = self.threat_search(game, except, attacker, stage);
        candidate(game, attacker, search.win_within(LONGEST_BY_THREATS).ok()??)
    }

    fn threat_search<'a>(
        &self,
        game: &Game,
        except: &'a [Spot],
        attacker: Mark,
        stage: Stage<'a>,
    ) -> ThreatSearch<'a> {
        let memory = self.proof_memory();
        ThreatSearch::new(Board::new(game), attacker, except, memory, stage.meter())
    }

    /// `best`, or a faster way to its result, after a glance.
    pub(super) fn tidied(
        &self,
        game: &Game,
        except: &[Spot],
        best: Candidate,
        account: &Account<'_>,
    ) -> Candidate {
        let best = account.extra(GLANCE, |stage| {
            self.shorter_by_threats(game, except, best, stage)
        });
        account
            .extra(GLANCE, |stage| exact(game, except, &best, stage))
            .unwrap_or(best)
    }

    /// The same with all of `account`. Threats find nearly every shorter win, and only trying
    /// every move can show that there is none.
    pub(super) fn shortened(
        &self,
        game: &Game,
        except: &[Spot],
        best: Candidate,
        account: &Account<'_>,
    ) -> Candidate {
        let best = self.shorter_by_threats(game, except, best, account.until(0.7));
        let is_in_reach = best.wins_in.is_some_and(|moves| moves <= LONGEST_EXHAUSTED);
        let nodes = if is_in_reach { u64::MAX } else { 10 * GLANCE };
        exact(game, except, &best, account.until(1.0).at_most(nodes)).unwrap_or(best)
    }

    fn shorter_by_threats(
        &self,
        game: &Game,
        except: &[Spot],
        mut best: Candidate,
        stage: Stage<'_>,
    ) -> Candidate {
        let Some(winner) = best.verdict.winner().filter(|_| !best.is_exact) else {
            return best;
        };
        let mut search = self.threat_search(game, except, winner, stage);
        while let Some(moves @ 1..) = best.wins_in
            && let Ok(Some(win)) = search.win_within(moves - 1)
            && let Some(shorter) = candidate(game, winner, win)
        {
            best = shorter;
        }
        best
    }
}

fn candidate(game: &Game, winner: Mark, (moves, spots): (usize, Vec<Spot>)) -> Option<Candidate> {
    let variation = spots.iter().filter_map(|spot| spot.cell(game.size()));
    Candidate::new(
        Verdict::Proven(Value::Win(winner)),
        Some(moves),
        variation.collect(),
    )
}

/// The fastest win or the longest defence, which is no longer than that of `best`.
fn exact(
    game: &Game,
    except: &[Spot],
    best: &Candidate,
    stage: Stage<'_>,
) -> Result<Candidate, Stopped> {
    let moves = best.wins_in.filter(|_| !best.is_exact).ok_or(Stopped)?;
    let mut search = MateSearch::new(Board::new(game), stage.meter());
    if best.verdict.winner() != Some(game.mover()) {
        let longest = search.longest(except, moves)?;
        let lost = longest.filter(|&(_, count)| count != Count::Open);
        return counted(game, &mut search, lost.ok_or(Stopped)?);
    }
    if let Some(faster) = search.fastest(except, moves.saturating_sub(1))? {
        return counted(game, &mut search, faster);
    }
    // A variation that ends too soon has a weak defence in it, and is worth working out again.
    let is_whole = best.variation.len().div_ceil(2) == moves;
    let again =
        (!is_whole).then(|| counted(game, &mut search, (Spot::of(best.cell), Count::Win(moves))));
    Ok(again.and_then(Result::ok).unwrap_or_else(|| Candidate {
        is_exact: true,
        ..best.clone()
    }))
}
