//! Messages that show for a few seconds above the key bar, and take no input.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::ui::Canvas;
use crate::ui::wrap::{prefixed, wrap_text};

const INFO_TIME: Duration = Duration::from_secs(5);
const WARNING_TIME: Duration = Duration::from_secs(12);
const MESSAGE_TIME: Duration = Duration::from_secs(20);
const MOST_WARNINGS: usize = 2;

struct Message {
    text: String,
    warning: bool,
    /// It says why the user's last command was refused.
    refusal: bool,
    lasting: bool,
    until: Instant,
}

/// An informational message replaces the previous one, but never a warning.
#[derive(Default)]
pub struct Toast(Vec<Message>);

impl Toast {
    pub fn say(&mut self, text: impl Into<String>) {
        self.0.retain(|message| message.warning || message.lasting);
        self.0.push(Message {
            text: text.into(),
            warning: false,
            refusal: false,
            lasting: false,
            until: Instant::now() + INFO_TIME,
        });
    }

    /// For another person's words, which later news must not push away.
    pub fn say_at_length(&mut self, text: String) {
        let until = Instant::now() + MESSAGE_TIME;
        self.0.retain(|message| message.warning);
        self.0.push(Message { text, warning: false, refusal: false, lasting: true, until });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add_warning(text.into(), false);
    }

    fn add_warning(&mut self, text: String, refusal: bool) {
        let time = if refusal { INFO_TIME } else { WARNING_TIME };
        self.0.retain(|message| (message.warning || message.lasting) && message.text != text);
        self.0.push(Message {
            text,
            warning: true,
            refusal,
            lasting: false,
            until: Instant::now() + time,
        });
        self.0.drain(..self.0.len().saturating_sub(MOST_WARNINGS));
    }

    /// Shows the error, if there is one, and passes on the value if not. It answers what the
    /// user has just done, so it needs less time than a warning that comes unasked.
    pub fn check<T>(&mut self, outcome: anyhow::Result<T>) -> Option<T> {
        outcome.map_err(|error| self.add_warning(format!("{error:#}"), true)).ok()
    }

    /// A refusal is out of date once the user has given another command.
    pub fn dismiss_refusals(&mut self) {
        self.0.retain(|message| !message.refusal);
    }

    /// Takes back any message that holds `text`, which is no longer true.
    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|message| !message.text.contains(text));
    }

    pub fn dismiss(&mut self) {
        self.0.clear();
    }

    /// When a message next goes away.
    pub fn deadline(&self) -> Option<Instant> {
        self.0.iter().map(|message| message.until).min()
    }

    /// Draws over the bottom of `area`.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.0.retain(|message| message.until > Instant::now());
        let theme = canvas.theme.clone();
        let lines = self.0.iter().flat_map(|Message { text, warning, .. }| {
            let (sign, style) =
                if *warning { (" ! ", theme.warning) } else { (" • ", Style::new()) };
            prefixed(
                Span::styled(sign, theme.accent.patch(style)),
                wrap_text(text, style, area.width.saturating_sub(4).into()),
            )
        });
        canvas.footnote(area, lines);
    }
}
