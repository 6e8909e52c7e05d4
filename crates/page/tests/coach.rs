//! The page as its script drives it, with nothing kept between requests but its state.
#![cfg(test)]

use noughts_engine::{Budget, Engine};
use noughts_page::{Host, Page, Submission};

/// The page that the script's next request opens.
fn carried(page: &Page) -> Page {
    let html = page.fragment(Host::server());
    let (_, rest) = html.split_once("data-state=\"").unwrap();
    let (state, _) = rest.split_once('"').unwrap();
    Page::resume(&state.replace("&amp;", "&")).unwrap()
}

/// Presses whatever the page wants pressed. Returns whether that came to an end.
fn comes_to_rest(page: &mut Page) -> bool {
    for _ in 0..60 {
        if !page.fragment(Host::server()).contains("data-auto") {
            return true;
        }
        *page = carried(page);
        if let Some(job) = page.job() {
            page.answer(job.run(&mut Engine::new(0), Budget::nodes(5_000)));
        }
    }
    false
}

#[test]
fn every_combination_of_switches_comes_to_rest() {
    let switches = [
        "&outcomes=1",
        "&analyse=1",
        "&review=1",
        "&computer=o",
        "&puzzle=2",
    ];
    let games = [
        "moves=5,2",
        "moves=1,5,9,3&redo=7",
        "size=4&moves=1,2,3,5,4,6,9,13",
    ];
    for game in games {
        for chosen in 0..1 << switches.len() {
            let on = (0..switches.len()).filter(|index| chosen >> index & 1 == 1);
            let link = on.fold(game.to_owned(), |link, index| link + switches[index]);
            let mut page = Page::open(&link).unwrap();
            for form in [
                "do=show",
                "do=hint",
                "play=8",
                "do=outcomes",
                "do=analyse",
                "do=position",
            ] {
                page = carried(&page);
                page.apply(Submission::from_form(form.as_bytes()));
                assert!(comes_to_rest(&mut page), "{link} after {form}");
            }
        }
    }
}
