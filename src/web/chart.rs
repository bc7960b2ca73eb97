//! A review as the data of a chart to scrub through.

use super::protocol::{ChartData, ChartPoint};
use crate::app::{Page, Request, ReviewPart};
use crate::view::{View, say, web};

/// Returns a point for each step, and a last one for the game's end, which opens the summary.
pub fn data(view: View, page: &Page) -> Option<ChartData> {
    let Page::Review(page) = page else {
        return None;
    };
    let (review, game) = (page.review.as_ref()?, &page.named.game);
    let mut points = Vec::new();
    for (index, evaluation) in review.evaluations.iter().enumerate() {
        let sowing = review.sowings.get(index);
        let position = sowing.map_or(game.position(), |sowing| &sowing.before);
        let part = sowing.map_or(ReviewPart::Chart, |_| ReviewPart::Step(index as u16));
        let lead = evaluation.lead_of(page.side);
        let mistake =
            sowing.filter(|sowing| review.errors(sowing.side).any(|mistake| mistake == index));
        points.push(ChartPoint {
            lead,
            score: web::score(position, lead, evaluation.proved).plain(),
            holes: position.holes().to_vec(),
            address: Request::Review(game.id, Some(part)).id(),
            mistake_by: mistake.map(|sowing| sowing.side.into()),
        });
    }
    Some(ChartData {
        label: say!(view, "button-chart").plain(),
        previous_label: say!(view, "button-previous").plain(),
        next_label: say!(view, "button-next").plain(),
        side: page.side.into(),
        current: page
            .step
            .as_ref()
            .map_or(review.sowings.len(), |step| step.index),
        turning_point: review.deciding_mistake(),
        points,
    })
}
