//! Replacing the grid with another.

use super::document::Document;
use super::settings::{Question, Settings, natural, whole};
use super::{Anchor, Player, link};
use crate::error::{Error, Result};
use crate::grid::{Parsed, Size, parse, parse_paced, random};
use crate::learn::practice::Exercise;
use crate::problems::dungeon::Dungeon;
use crate::problems::dungeon::EXAMPLES;
use crate::work::Job;

/// A text that the user has pasted or opened.
pub(super) enum Incoming {
    Reading(Job<Result<Parsed>>),
    Read(Result<Parsed>),
}

impl Player {
    /// Opens the grid of an attribute or a link, or else the first example. Returns the notes.
    pub fn open_text(&mut self, text: Option<&str>) -> Result<Vec<String>> {
        let (parsed, recipe) = link::decode(text.unwrap_or(EXAMPLES[0].grid))?;
        self.open(parsed.dungeon, recipe);
        Ok(parsed.notes)
    }

    /// Opens a grid that the host gives. That is not the user's doing, so it cannot be undone.
    pub fn open(&mut self, dungeon: Dungeon, recipe: String) {
        (self.document, self.incoming) = (Document::new(dungeon, recipe), None);
        self.viewport.fit();
        self.changed(Anchor::Step(0), false);
    }

    /// Starts reading a text, which [`Self::work`] carries on with. It comes as UTF-8, since a
    /// browser would stall on turning a large file into a string and back.
    pub fn read_text(&mut self, bytes: Vec<u8>) {
        let job = Job::new(async move |pace| {
            // Copying a large text in, and decoding it, are a slice's work each.
            pace.spend(bytes.len()).await;
            let text = String::from_utf8_lossy(&bytes);
            pace.spend(bytes.len()).await;
            parse_paced(&text, pace).await
        });
        self.incoming = Some(Incoming::Reading(job));
    }

    /// Loads the text that has been read, and returns its notes. `None` if there is no such text.
    pub fn load_text(&mut self) -> Result<Option<Vec<String>>> {
        let Some(Incoming::Read(parsed)) = self.incoming.take() else { return Ok(None) };
        let Parsed { dungeon, notes } = parsed?;
        self.load(dungeon, String::new());
        Ok(Some(notes))
    }

    pub fn load_example(&mut self, index: usize) -> Result<()> {
        let example =
            EXAMPLES.get(index).ok_or_else(|| Error::option("example", "there is none"))?;
        let mut settings = self.settings;
        if !example.rule.is_empty() {
            settings.question = Question::default();
        }
        let choose =
            |settings: Settings, &(name, text): &(&str, &str)| settings.choose(name, Some(text));
        self.settings = example.settings.iter().try_fold(settings, choose)?;
        self.load(parse(example.grid)?.dungeon, String::new());
        Ok(())
    }

    pub fn load_random(&mut self, rows: &str, cols: &str, seed: &str) -> Result<()> {
        let size = Size::new(natural("Rows", rows)?, natural("Columns", cols)?)?;
        let seed = u32::try_from(whole("Seed", seed)?);
        let seed = seed.map_err(|_| Error::option("Seed", "must be from 0 to 4,294,967,295"))?;
        self.load(random(size, seed), link::seed_recipe(size, seed));
        Ok(())
    }

    pub(super) fn load(&mut self, dungeon: Dungeon, recipe: String) {
        self.document.replace(dungeon, recipe);
        self.incoming = None;
        self.progress.restart(Exercise::Break);
        self.viewport.fit();
        self.clock.playing = false;
        self.changed(Anchor::Step(0), false);
    }
}
