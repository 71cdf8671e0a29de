//! The replay screen.

pub fn open(
    _: &std::rc::Rc<super::Services>,
    _: crate::exercise::Exercise,
    _attempt: Option<&str>,
) -> anyhow::Result<Box<dyn super::Screen>> {
    anyhow::bail!("review is not built yet")
}
