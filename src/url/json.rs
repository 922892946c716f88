//! A link in the JSON report. Its lists are written as they are worked out.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Inside, Link, MAX_OPENED_VALUES, Param, Part, Request};

/// How many parameters, and how many parts, are listed.
const MAX_ITEMS: usize = 1_000_000;

struct Lazy<Items>(Items);

impl<Items: Fn() -> List, List: Iterator<Item: Serialize>> Serialize for Lazy<Items> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0().take(MAX_ITEMS))
    }
}

/// An item with what is inside it.
#[derive(Serialize)]
struct Opened<Item> {
    #[serde(flatten)]
    item: Item,
    #[serde(skip_serializing_if = "Option::is_none")]
    inside: Option<Inside>,
}

fn opened<Item>(
    items: impl Iterator<Item = Item>,
    open: impl Fn(&Item) -> Option<Inside>,
) -> impl Iterator<Item = Opened<Item>> {
    items
        .enumerate()
        .map(move |(index, item)| Opened { inside: (index < MAX_OPENED_VALUES).then(|| open(&item)).flatten(), item })
}

impl Serialize for Link {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("readable_url", &self.readable())?;
        map.serialize_entry("scheme", &self.scheme())?;
        map.serialize_entry("user", &self.user())?;
        map.serialize_entry("password", &self.password())?;
        map.serialize_entry("host", &self.host())?;
        map.serialize_entry("port", &self.port())?;
        map.serialize_entry("path", &self.path())?;
        map.serialize_entry("query", &self.query())?;
        map.serialize_entry("params", &Lazy(|| opened(self.sent_params(), Param::inside)))?;
        map.serialize_entry("params_total", &self.sent_pairs().count())?;
        map.serialize_entry("fragment", &self.fragment())?;
        map.serialize_entry("parts", &Lazy(|| opened(self.parts(), |part: &Part| self.inside(part))))?;
        map.serialize_entry("changes", &self.changes())?;
        map.serialize_entry("nested", &self.nested)?;
        map.serialize_entry("destination", &self.destination())?;
        map.serialize_entry("request", &self.request.as_ref().map(|request| JsonRequest(self, request)))?;
        map.end()
    }
}

struct JsonRequest<'a>(&'a Link, &'a Request);

#[derive(Serialize)]
struct Header<'a> {
    name: &'a str,
    value: &'a str,
}

impl Serialize for JsonRequest<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Body<'a> {
            text: &'a str,
        }
        let Self(link, request) = self;
        let headers = || request.headers.iter().map(|(name, value)| Header { name, value });
        let body = request.body.as_deref().map(|text| Opened { item: Body { text }, inside: Inside::of("", text) });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("method", &request.method)?;
        map.serialize_entry("headers", &Lazy(|| opened(headers(), |header| Inside::of(header.name, header.value))))?;
        map.serialize_entry("cookies", &Lazy(|| opened(link.cookies(), Param::inside)))?;
        map.serialize_entry("form", &Lazy(|| opened(link.form(), Param::inside)))?;
        map.serialize_entry("body", &body)?;
        map.end()
    }
}
