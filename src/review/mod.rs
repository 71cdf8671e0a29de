//! What a recorded attempt tells a reviewer.

pub fn scorecard_page(
    _: &crate::exercise::Exercise,
    _: crate::journal::AttemptId,
) -> anyhow::Result<String> {
    anyhow::bail!("the scorecard is not built yet")
}
