//! The review list as plain sentences, each with the commands that would put it right.

mod explain;
mod remedy;

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::{Catalogue, t};
use crate::game::{Concern, ConcernKind, Game, Item, review_list};
use crate::rules::Role;
use explain::Writer;
use remedy::{Remedies, Remedy};

/// Nobody works through more items than this at a sitting. The rest follow as these are settled.
const MOST_SHOWN: usize = 100;
/// Working out what a remedy is worth takes a pass over the round's reports, so a huge round shows fewer items. The
/// number of items times the number of reports is kept within this.
const MOST_WEIGHED: usize = 100_000;

#[derive(Clone, Serialize, ToSchema)]
pub struct ReviewItem {
    id: String,
    kind: ConcernKind,
    /// The round that it is about.
    round: u32,
    /// `sentence` and `details` together, a line each.
    text: String,
    sentence: String,
    /// The reports or cards that it is about, where there are several.
    details: Vec<String>,
    /// The last leaves the score as it is.
    remedies: Vec<Remedy>,
}

impl ReviewItem {
    pub fn list(game: &Game) -> Vec<ReviewItem> {
        let largest = game.rounds().map(|round| round.ledger.standing().len()).max().unwrap_or(0);
        let shown = MOST_SHOWN.min(MOST_WEIGHED / largest.max(1));
        review_list(game).take(shown.max(1)).map(|item| ReviewItem::of(game, item)).collect()
    }

    fn of(game: &Game, Item { round, kind, id, concern }: Item) -> ReviewItem {
        let offer = Remedies { game, round, item: &id };
        let writer = Writer { game, text: game.text(), round, offer };
        let (mut sentence, mut remedies, leave) = writer.explain(&concern);
        remedies.push(offer.dismiss(leave));
        let names_round = matches!(concern, Concern::Late(_) | Concern::ScoreChanged(_) | Concern::Unplayed(_));
        if !names_round && (round.confirmed.is_some() || round.number != game.play.number()) {
            sentence = t!(writer.text, "review-in-round", round = round.number, item = sentence);
        }
        let details = writer.details(&concern);
        let text = [std::slice::from_ref(&sentence), &details].concat().join("\n");
        ReviewItem { id, kind, round: round.number, text, sentence, details, remedies }
    }

    /// The item without the remedies that this official may not send.
    pub fn shown_to(&self, viewer: Role, text: &Catalogue) -> ReviewItem {
        let mut item = self.clone();
        if viewer != Role::Leader {
            item.remedies.retain(|remedy| !remedy.needs_leader());
            if item.kind == ConcernKind::EndingUndone {
                item.sentence = format!("{} {}", item.sentence, text.get("review-leader-can-reopen"));
                item.text.clone_from(&item.sentence);
            }
        }
        item
    }
}
