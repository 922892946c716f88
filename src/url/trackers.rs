//! The parameters that only tell who followed a link, or from where. A name is listed only if the
//! page is the same without it, so `ref`, `source` and `id` are not, except on sites that are known.

use super::layout::Layout;
use super::param::{Pair, removals};
use crate::text::{Rewritten, Span};

/// Some names, and where they are trackers.
struct Row {
    /// Domains, with their subdomains, and each with the start of a path if it needs one. In `amazon.*`
    /// the star is any country's ending. No site at all means every site.
    sites: &'static str,
    /// In lower case. A final `*` stands for any rest.
    names: &'static str,
}

const fn anywhere(names: &'static str) -> Row {
    Row { sites: "", names }
}

const fn on(sites: &'static str, names: &'static str) -> Row {
    Row { sites, names }
}

const TRACKERS: &[Row] = &[
    // Campaign tags of Google Analytics, Matomo and Adobe.
    anywhere("utm_* _ga _gl mtm_* pk_campaign pk_kwd pk_keyword pk_source pk_medium pk_content s_kwcid ef_id"),
    // Click ids of Google, Meta, Microsoft, X, TikTok, LinkedIn, Yandex, Pinterest, Snapchat, Reddit and Impact.
    anywhere("gclid gclsrc dclid gbraid wbraid gad_source gad_campaignid srsltid"),
    anywhere("fbclid igshid mibextid fb_action_ids fb_action_types msclkid twclid ttclid li_fat_id"),
    anywhere("yclid ysclid _openstat epik sccid rdt_cid irclickid"),
    // Naver's search and shopping ads, and Kakao's. Other names in `n_`, such as `n_page`, are the site's own.
    anywhere("napm n_media n_query n_rank n_ad n_ad_group n_ad_group_type n_ad_extension n_keyword n_keyword_id"),
    anywhere("n_campaign n_campaign_type n_contract n_match n_network n_mall_id n_mall_pid nvadid nvkwd nvadkwd"),
    anywhere("dmcol dmkw dmskw kclid"),
    // Mailchimp, HubSpot, Marketo, Klaviyo, Omeda, Vero, MailerLite and Drip.
    anywhere("mc_cid mc_eid _hsenc _hsmi __hssc __hstc __hsfp hsctatracking hsa_* mkt_tok _kx"),
    anywhere("oly_anon_id oly_enc_id vero_id vero_conv ml_subscriber ml_subscriber_hash __s"),
    on("youtube.com youtu.be", "si feature"),
    on("open.spotify.com", "si"),
    on("instagram.com threads.net threads.com", "igsh ig_rid"),
    on("twitter.com x.com", "s t ref_src ref_url"),
    on("facebook.com", "__tn__ __cft__* __xts__* sfnsn"),
    on("linkedin.com", "trk trkinfo trackingid lipi rcm"),
    on("tiktok.com", "_r _t is_from_webapp sender_device"),
    on("reddit.com", "share_id ref_source ref_campaign"),
    on("amazon.*", "ref ref_ pd_rd_* pf_rd_* qid sr crid sprefix dib dib_tag content-id"),
    on("aliexpress.com taobao.com tmall.com", "spm scm pvid algo_pvid algo_exp_id"),
    on("bilibili.com", "spm_id_from vd_source share_source share_medium"),
    on("google.*/search", "ved ei sxsrf sca_esv gs_lcrp gs_lp gs_lcp sclient sourceid oq aqs uact iflsig rlz"),
    on("search.naver.com", "sm tqi oquery ackey"),
    on("nytimes.com", "smid"),
];

/// A signature covers the other parameters, so a link that has one stops working if any is taken away.
const SIGNATURES: &str = "signature sig hmac x-amz-signature x-goog-signature oauth_signature";

/// A URL without its trackers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cleaned {
    /// Every other byte is as it was.
    pub url: String,
    /// The names of the parameters that went, in order.
    pub removed: Vec<String>,
}

/// Removes the trackers of one URL, which has no text around it. URLs in its values stay as they are.
pub fn clean(url: &str) -> Cleaned {
    let layout = Layout::of(url, None);
    let trackers = find(url, &layout);
    let cuts = removals(url, &layout, &trackers).into_iter().map(|span| (span, ""));
    let removed = trackers.iter().map(|pair| url[pair.name.clone()].to_owned()).collect();
    Cleaned { url: Rewritten::new(url, cuts).text, removed }
}

/// The parameters of a URL that are trackers, in order.
pub(super) fn find(text: &str, layout: &Layout) -> Vec<Pair> {
    let part = |span: Option<Span>| text[span.unwrap_or_default()].to_ascii_lowercase();
    let name_of = |pair: &Pair| part(Some(pair.name.clone()));
    let pairs = || Pair::of_url(text, layout);
    if pairs().next().is_none() || pairs().any(|pair| is_listed(SIGNATURES, &name_of(&pair))) {
        return Vec::new();
    }
    let host = part(layout.host.clone());
    let path = part(Some(layout.path.clone()));
    // There, the id of a mail's reader is what tells the page whom to take off the list.
    if path.contains("unsubscribe") {
        return Vec::new();
    }
    let applies = |row: &&Row| row.sites.is_empty() || row.sites.split(' ').any(|site| is_site(site, &host, &path));
    let rows: Vec<_> = TRACKERS.iter().filter(applies).collect();
    let is_tracker = |pair: &Pair| {
        let name = name_of(pair);
        rows.iter().any(|row| is_listed(row.names, &name))
    };
    pairs().filter(is_tracker).collect()
}

fn is_listed(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed.strip_suffix('*').map_or(listed == name, |start| name.starts_with(start)))
}

fn is_site(site: &str, host: &str, path: &str) -> bool {
    let (domain, path_start) = site.split_at(site.find('/').unwrap_or(site.len()));
    let is_ending = |ending: &str| {
        let country = ending.strip_prefix("co.").or(ending.strip_prefix("com.")).unwrap_or(ending);
        ending == "com" || country.len() == 2
    };
    let mut parents = std::iter::successors(Some(host), |name| Some(name.split_once('.')?.1));
    let matches = |name: &str| match domain.strip_suffix('*') {
        Some(start) => name.strip_prefix(start).is_some_and(is_ending),
        None => name == domain,
    };
    path.starts_with(path_start) && parents.any(matches)
}
