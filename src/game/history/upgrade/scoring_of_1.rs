//! How the first release read a round. It stored only the score, so the captures and the ending are worked out here.
//! This must never follow changes to today's scoring.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A tag paired with a loss at base from up to this many microseconds before it.
const TYPING_LAG: i64 = 20_000_000;

#[derive(Deserialize)]
pub struct Card {
    id: String,
    required: bool,
    capture: Option<String>,
}

#[derive(Deserialize)]
pub struct Report {
    pub id: String,
    at: i64,
    claim: Claim,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Claim {
    Deal {
        team: String,
        player: String,
        card: String,
    },
    Swap {
        team: String,
        player: String,
        card: String,
    },
    Lost {
        team: String,
        player: String,
    },
    HandBack {
        players: Vec<String>,
    },
    PassCard {
        team: String,
        from: String,
        to: String,
    },
    Tag {
        tagger: Side,
        tagged: Side,
        outcome: String,
    },
    Flag {
        team: String,
    },
    #[serde(other)]
    TellsOfNoCapture,
}

#[derive(Deserialize)]
struct Side {
    team: String,
    card: String,
    player: Option<String>,
}

/// A lost card, as format 2 stores a capture.
#[derive(Serialize)]
struct Loss<'a> {
    card: &'a str,
    from: Option<&'a str>,
    at: i64,
    /// The tag, and then the report from the base.
    reports: Vec<&'a str>,
    #[serde(skip)]
    is_known_at_base: bool,
}

#[derive(Default)]
pub struct Round {
    pub started: Option<i64>,
    /// When the clock last stopped for good, and what stopped it.
    pub whistle: Option<(i64, String)>,
    /// Those that stand, by id.
    pub reports: HashMap<String, Report>,
}

impl Round {
    /// The account in format 2. A round ended by whatever stopped its clock.
    pub fn account(&self, cards: &[Card], score: &Value) -> Value {
        let mut reports: Vec<&Report> = self.reports.values().collect();
        reports.sort_by_key(|report| (report.at, &report.id));
        let (whistle, ended_by) = self.whistle.as_ref().map(|(at, by)| (*at, by.as_str())).unzip();
        let (mut captures, mut prizes) = (json!({}), Vec::new());
        for (team, other) in [("red", "blue"), ("blue", "red")] {
            let haul = &score["hauls"][team];
            let losses = with_tags(self.losses_at_base(other, &reports, cards), other, &reports);
            if haul["flag"] == true {
                let is_own_flag = |claim: &Claim| matches!(claim, Claim::Flag { team: taker } if taker == team);
                prizes.push((reports.iter().find(|report| is_own_flag(&report.claim)).map(|flag| flag.at), team, None));
            }
            let mut taken: Vec<&Loss> = Vec::new();
            for card in cards {
                let scored = haul["cards"][&card.id].as_u64().unwrap_or(0) as usize;
                let mut lost: Vec<&Loss> = losses.iter().filter(|loss| loss.card == card.id).collect();
                if scored > 0 && card.capture.is_some() {
                    prizes.push((lost.first().map(|loss| loss.at), team, Some(&card.id)));
                }
                lost.sort_by_key(|loss| !loss.is_known_at_base);
                taken.extend(lost.into_iter().take(scored));
            }
            taken.sort_by_key(|loss| loss.at);
            captures[team] = json!(taken);
        }
        prizes.sort_by_key(|(at, ..)| at.unwrap_or(i64::MAX));
        let ending = prizes.into_iter().find(|(at, _, card)| match ended_by {
            Some("flag") => card.is_none(),
            Some("capture") => card.is_some(),
            _ => at.is_some() && *at < whistle,
        });
        let ending = ending.map(|(_, team, card)| json!({"team": team, "card": card}));
        json!({"score": score, "ended_by": ended_by, "ending": ending, "captures": captures})
    }

    fn losses_at_base<'a>(&self, own: &str, reports: &[&'a Report], cards: &[Card]) -> Vec<Loss<'a>> {
        let (mut hands, mut losses) = (HashMap::<&str, &str>::new(), Vec::new());
        let is_required = |id: &str| cards.iter().any(|card| card.id == id && card.required);
        for Report { id, at, claim } in reports {
            let in_play = self.started.is_some_and(|start| *at >= start);
            let mut lose = |player: &'a str, card: Option<&'a str>| {
                let loss = |card| Loss { card, from: Some(player), at: *at, reports: vec![id], is_known_at_base: true };
                losses.extend(card.map(loss));
            };
            match claim {
                Claim::Deal { team, player, card } if team == own => {
                    lose(player, hands.insert(player, card).filter(|held| in_play && !is_required(held)));
                }
                Claim::Swap { team, player, card } if team == own => drop(hands.insert(player, card)),
                Claim::Lost { team, player } if team == own && in_play => lose(player, hands.remove(&**player)),
                Claim::HandBack { players } => players.iter().for_each(|player| _ = hands.remove(&**player)),
                Claim::PassCard { team, from, to } if team == own => {
                    if let Some(card) = hands.remove(&**from) {
                        hands.insert(to, card);
                    }
                }
                _ => {}
            }
        }
        losses
    }
}

/// Pairs each of a team's lost tags with the earliest free loss of that card, those that name a player first, and adds
/// the tags that found none. The result is in time order.
fn with_tags<'a>(mut losses: Vec<Loss<'a>>, team: &str, reports: &[&'a Report]) -> Vec<Loss<'a>> {
    let at_base = losses.len();
    for by_name in [true, false] {
        let mut free: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (place, loss) in losses[..at_base].iter().enumerate().filter(|(_, loss)| loss.reports.len() == 1) {
            free.entry((loss.card, loss.from.filter(|_| by_name))).or_default().push_back(place);
        }
        for Report { id, at, claim } in reports {
            let Claim::Tag { tagger, tagged, outcome } = claim else { continue };
            for (side, beaten) in [(tagger, "tagged_wins"), (tagged, "tagger_wins")] {
                let loses = outcome == beaten || outcome == "both_lose";
                if !loses || side.team != team || side.player.is_some() != by_name {
                    continue;
                }
                let (card, from) = (side.card.as_str(), side.player.as_deref());
                let fitting = free.entry((card, from)).or_default();
                match std::iter::from_fn(|| fitting.pop_front()).find(|place| losses[*place].at >= at - TYPING_LAG) {
                    Some(place) => {
                        losses[place].reports.insert(0, id);
                        losses[place].at = losses[place].at.min(*at);
                    }
                    None => losses.push(Loss { card, from, at: *at, reports: vec![id], is_known_at_base: false }),
                }
            }
        }
    }
    losses.sort_by_key(|loss| loss.at);
    losses
}
