/** For the smoke tests: a tab, what is typed into it, and a part of its result. */
export const FLOWS = [
  ["encode", "안녕 &", "%EC%95%88%EB%85%95%20%26"],
  ["decode", "%EC%95%88%EB%85%95", "안녕"],
  ["url", "HTTP://A.example/b", "http://a.example/b"],
  ["domain", "한국어.com", "xn--3e0bk47br7k.com"],
  ["repair", "¾È³çÇÏ¼¼¿ä", "안녕하세요"],
  ["chars", "👨‍👩‍👧‍👦", "25"],
] as const;
