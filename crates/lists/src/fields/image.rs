use std::path::Path;

use protocol::MAX_SOURCE_CHARS;

use crate::Image;

const SEPARATORS: [char; 6] = [',', ';', '|', ' ', '\n', '\r'];

pub(crate) fn is_url(text: &str) -> bool {
    ["http://", "https://"]
        .iter()
        .any(|scheme| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme)))
}

/// The links in a cell. A comma or a space is part of a link, unless another link begins after it.
pub(crate) fn links(text: &str) -> impl Iterator<Item = &str> {
    let starts = text.match_indices(SEPARATORS).map(|(at, _)| at + 1);
    let mut ends = starts.filter(|start| text.get(*start..).is_some_and(is_url)).chain([text.len()]);
    let mut start = if is_url(text) { 0 } else { text.len() };
    std::iter::from_fn(move || {
        let end = ends.next().filter(|end| *end > start)?;
        Some(text.get(std::mem::replace(&mut start, end)..end)?.trim_end_matches(SEPARATORS))
    })
}

/// The first photo that a cell names. With a `folder`, a file must exist there.
pub(crate) fn image(text: &str, folder: Option<&Path>) -> Result<Image, String> {
    let text = links(text).next().unwrap_or(text);
    if text.chars().count() > MAX_SOURCE_CHARS {
        return Err(format!("is longer than {MAX_SOURCE_CHARS} characters"));
    }
    if text.contains(char::is_control) {
        return Err("holds a line break or a control character".into());
    }
    match (text.split_once("://"), folder) {
        (Some((scheme, rest)), _) if is_url(text) && rest.starts_with(|c: char| c.is_alphanumeric() || c == '[') => {
            Ok(Image::Url(format!("{}://{rest}", scheme.to_lowercase())))
        }
        (Some(_), _) => Err("is not an http or https address".into()),
        (None, None) => Ok(Image::File(text.into())),
        (None, Some(folder)) => {
            let first = text.split([',', ';', '|']).next().unwrap_or(text).trim();
            let mut paths =
                [text, first].into_iter().flat_map(|name| [folder.join(name), folder.join(name.replace('\\', "/"))]);
            let found = paths.find(|path| path.is_file()).map(Image::File);
            found.ok_or_else(|| "is not a file beside the list, or an address that starts with https://".into())
        }
    }
}
