//! Finds every link in a text, a log or a mail, and says where each lands. Nothing is fetched.

mod defang;
mod find;
mod landing;
mod stream;
mod table;
mod tally;

use std::hash::BuildHasher;
use std::rc::Rc;

pub use defang::defang;
pub use find::{Finder, is_mail};
pub use landing::Landing;
use rustc_hash::FxBuildHasher;
use serde::Serialize;
pub use stream::Pieces;
pub use table::{Concern, Parameter, Row, Table};

use crate::run::{Missing, Run};
use crate::text::{Finding, Findings, Span, Splice, shifted};
use crate::tool::{Answer, Fix, Fixable, Found, OnLoss, Tool, options};
use crate::url::{self, Analyze, Issue, Survey};

options! {
    /// The options for listing where the links of a text land, a line for each.
    pub struct Links;
    pub enum LinksOption {
        /// Write each so that it cannot be clicked, as in hxxps[://]example[.]com.
        #[arg(long)]
        Defang(defang: bool),
        /// Remove the parameters that only track the reader.
        #[arg(long)]
        Clean(clean: bool),
    }
}

/// One link of a text.
pub struct Sighting<'a> {
    pub span: Span,
    /// Without the escapes of the mail, JSON or HTML around it. The landing's findings are placed in this.
    pub text: &'a str,
    pub landing: Landing,
}

impl Sighting<'_> {
    /// Where a span of the link is in the input. If the link is escaped there, that is all of the link.
    pub fn place(&self, input: &str, span: Span) -> Span {
        if input[self.span.clone()] == *self.text { shifted(span, self.span.start) } else { self.span.clone() }
    }
}

impl Links {
    /// A destination as the options have it written.
    pub(crate) fn written(&self, url: &str) -> String {
        let url = if self.clean { url::clean(url).url } else { url.to_owned() };
        if self.defang { defang(&url) } else { url }
    }
}

/// Visits each link of an input, or of its next piece, and gives the findings that are about no link.
pub fn each_link(
    finder: &mut Finder,
    run: &mut Run,
    input: &str,
    mut visit: impl FnMut(Sighting),
) -> Result<Vec<Finding<Issue>>, Missing> {
    let mut texts = String::new();
    let mut links = Vec::new();
    let attachments = finder.find(input, &mut |found| {
        links.push((found.span, texts.len()..texts.len() + found.text.len(), found.label.map(String::from)));
        texts.extend([found.text, "\n"]);
    });
    let survey = Survey::of(run, &texts)?;
    for (span, text, label) in links {
        let text = &texts[text];
        visit(Sighting { span, text, landing: Landing::of(&survey, text, label.as_deref()) });
    }
    survey.check()?;
    Ok(attachments.iter().map(find::Attachment::finding).collect())
}

/// Whether an input is better shown as a table of links than as one link. Options for one link keep it so.
pub fn wants_a_table(options: &Analyze, input: &str) -> bool {
    /// A long input mostly shows what it is within this many bytes.
    const START: usize = 64 << 10;
    let count = |text: &str| {
        let (mut links, mut has_label) = (0, false);
        Finder::default().find(text, &mut |found| {
            links += 1;
            has_label |= found.label.is_some();
        });
        // The text of a link is checked only in the table.
        links + usize::from(has_label)
    };
    let has_base = options.base.as_ref().is_some_and(|base| !base.trim().is_empty());
    if options.strict || has_base || url::Request::is_in(input) {
        return false;
    }
    if is_mail(input) {
        return true;
    }
    let is_list = url::is_list(input);
    let has_lines = input.trim().contains('\n');
    // One line of a log is about its request, whatever its referrer.
    let is_one_link = !is_list && (has_lines || url::request_target(input).is_some());
    let enough = if is_list { 1 } else { 2 };
    let start = &input[..input.floor_char_boundary(START)];
    !is_one_link && (count(start) >= enough || (start.len() < input.len() && count(input) >= enough))
}

#[derive(Serialize)]
pub struct Details {
    #[serde(skip)]
    pub table: Rc<Table>,
}

/// The last table, with the hash of its input. Filtering and choosing a row run the tool again.
#[derive(Default)]
struct Remembered(Option<(u64, Rc<Table>)>);

impl Tool for Links {
    type Issue = Issue;
    type Details = Details;

    const TAKES_LISTS: bool = true;
    const ON_LOSS: OnLoss = OnLoss::ShowsTheRest;

    fn convert(
        &self,
        run: &mut Run,
        input: &str,
        output: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<Answer, Missing> {
        let start = output.len();
        let others = each_link(&mut Finder::default(), run, input, |link| {
            if let Some(url) = &link.landing.url {
                output.extend([if output.len() > start { "\n" } else { "" }, &self.written(url)]);
            }
            findings.absorb(link.landing.findings().clone(), |span| link.place(input, span));
        })?;
        others.into_iter().for_each(|finding| findings.push(finding));
        Ok(Answer::Right)
    }

    /// Gives the table in place of the lines. The findings of a link stay with its row.
    fn inspect(
        &self,
        run: &mut Run,
        input: &str,
        _: &mut String,
        findings: &mut Findings<Issue>,
    ) -> Result<(Answer, Details), Missing> {
        let hash = FxBuildHasher.hash_one(input);
        let remembered = run.memory.of::<Remembered>().0.take().filter(|&(known, _)| known == hash);
        let table = match remembered {
            Some((_, table)) => table,
            None => Rc::new(Table::of(run, input)?),
        };
        run.memory.of::<Remembered>().0 = Some((hash, table.clone()));
        table.attachments.iter().for_each(|attachment| findings.push(attachment.finding()));
        Ok((Answer::Right, Details { table }))
    }
}

/// A link is mended once it is opened on its own.
impl Fixable for Links {
    type Rewrite = url::Mend;

    fn fixes(&self, _: Found<Self>, _: &Finding<Issue>) -> Vec<Fix<Self>> {
        Vec::new()
    }

    fn rewrite(&self, _: &mut Run, _: Found<Self>, _: url::Mend, _: Option<usize>) -> Result<Option<Splice>, Missing> {
        Ok(None)
    }
}
