use std::path::Path;

use protocol::MAX_SOURCE_CHARS;

use crate::{Image, problem::quoted};

pub(crate) fn is_url(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, _)| matches!(scheme.to_lowercase().as_str(), "http" | "https"))
}

/// The photo that a cell names. With a `folder`, a file must exist there.
pub(crate) fn image(text: &str, folder: Option<&Path>) -> Result<Image, String> {
    let refuse = |cause: &str| Err(format!("{} {cause}", quoted(text)));
    if text.chars().count() > MAX_SOURCE_CHARS {
        return refuse(&format!("is longer than {MAX_SOURCE_CHARS} characters"));
    }
    if text.contains(char::is_control) {
        return refuse("holds a line break or a control character");
    }
    match (text.split_once("://"), folder) {
        (Some((scheme, rest)), _) if is_url(text) && rest.starts_with(|c: char| c.is_alphanumeric() || c == '[') => {
            Ok(Image::Url(format!("{}://{rest}", scheme.to_lowercase())))
        }
        (Some(_), _) => refuse("is not an http or https address"),
        (None, None) => Ok(Image::File(text.into())),
        (None, Some(folder)) => {
            let spellings = [folder.join(text), folder.join(text.replace('\\', "/"))];
            match spellings.into_iter().find(|path| path.is_file()) {
                Some(path) => Ok(Image::File(path)),
                None => refuse("is not a file beside the list, or an address that starts with https://"),
            }
        }
    }
}
