//! `editors`: who may use `/admin`.

use anyhow::{Context, Result};
use protocol::Invitation;

use crate::{
    admin::Admin,
    project::Project,
    secrets::random,
    term::{Consent, count, say},
};

#[derive(clap::Subcommand)]
pub enum Editors {
    /// Print a link that signs one browser in, once, within a day. Run it again for another browser
    Add { name: String },
    /// Show the editors, and how many browsers each has signed in
    List,
    /// Sign an editor out everywhere, and cancel their links
    Remove {
        name: String,
        #[command(flatten)]
        consent: Consent,
    },
}

pub fn run(project: &Project, command: &Editors) -> Result<()> {
    let admin = Admin::new(project)?;
    match command {
        Editors::Add { name } => {
            admin.bank_status()?;
            let secret = random::<24>()?;
            admin.invite(&Invitation { name: name.trim().into(), digest: leaks::digest(secret.as_bytes()) })?;
            eprintln!("Give this link to that editor alone. It signs one browser in, once, within a day.");
            say!("{}/admin#{secret}", admin.url);
        }
        Editors::List => {
            let editors = admin.editors()?;
            for editor in &editors {
                let link = editor.link_until.map(|until| format!(", and a link that works until {until}"));
                say!(
                    "{}: {} signed in{}",
                    editor.name,
                    count(editor.browsers as usize, "browser"),
                    link.unwrap_or_default()
                );
            }
            say!("The site has {}.", count(editors.len(), "editor"));
        }
        Editors::Remove { name, consent } => {
            let editor = admin.editors()?.into_iter().find(|editor| editor.name.eq_ignore_ascii_case(name.trim()));
            let editor = editor
                .with_context(|| format!("No editor has that name. {} shows them.", project.command("editors list")))?;
            consent.require(&format!("This signs {} out everywhere.", editor.name))?;
            admin.remove_editor(&editor.name)?;
            say!("{} is no longer an editor.", editor.name);
        }
    }
    Ok(())
}
