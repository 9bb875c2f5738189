import { expect, it } from "vitest";
import { uselessItems } from "../../src/network/no-proxy.js";
import { proxyFor } from "../../src/network/proxy.js";

const chosen = (address: string, env) => proxyFor(new URL(address), env);

it.each([
  ["*", "a.test", undefined],
  ["site.test", "git.site.test", "mysite.test"],
  [".site.test", "site.test", "site.test.evil.test"],
  ["*.SITE.test.", "a.b.site.test.", "test"],
  ["a.test , b.test c.test,", "c.test", "d.test"],
  ["site.test:8443", "git.site.test:8443", "git.site.test"],
  ["site.test:443", "site.test", "site.test:8443"],
  ["192.0.2.7", "192.0.2.7", "192.0.2.70"],
  ["192.0.2.0/25", "192.0.2.127:8443", "192.0.2.128"],
  ["192.0.2.9/24", "192.0.2.1", "192.0.2.1.test"],
  ["2001:db8::/48", "[2001:db8::5]", "[2001:db8:1::5]"],
  ["2001:db8::1", "[2001:db8:0::1]", "[2001:db8::2]"],
  ["[2001:db8::1]:8443", "[2001:db8::1]:8443", "[2001:db8::1]"],
  ["", "localhost:8008", "localhost.test"],
  ["", "127.8.0.1", "192.0.2.1"],
  ["192.0.2.0/99,192.*,2.1", "[::1]", "192.0.2.1"],
])("NO_PROXY=%s exempts %s and not %s", (list, direct, proxied) => {
  const env = { HTTPS_PROXY: "proxy.test:3128", no_proxy: list };
  expect(chosen(`https://${direct}`, env)).toBeUndefined();
  if (proxied) expect(chosen(`https://${proxied}`, env)?.url.href).toBe("http://proxy.test:3128/");
});

it("finds the items that match nothing", () => {
  expect(uselessItems("a.test,10.*,10.0.0.0/33,::1,http://b.test")).toEqual(["10.*", "10.0.0.0/33", "http://b.test"]);
});

it.each([
  ["https", ["https_proxy", "HTTPS_PROXY"], "https_proxy"],
  ["https", ["HTTP_PROXY"], undefined],
  ["https", ["HTTP_PROXY", "ALL_PROXY"], "ALL_PROXY"],
  ["http", ["HTTP_PROXY", "HTTPS_PROXY", "all_proxy"], "HTTP_PROXY"],
])("for %s, of %s, takes %s", (scheme, names, taken) => {
  const env = { http_proxy: "", ...Object.fromEntries(names.map((name) => [name, "http://proxy.test"])) };
  expect(chosen(`${scheme}://a.test`, env)?.setting).toBe(taken);
});

it.each([
  ["http://ana:s3cret#1@proxy.test:3128", "percent-encode"],
  ["http://ana:4711/s3cret@proxy.test:3128", "percent-encode"],
  ["ftp://ana:s3cret@proxy.test", "Write it as"],
  ["socks5h://ana:s3cret@proxy.test", "SOCKS"],
])("refuses %s without quoting it", (HTTPS_PROXY, words) => {
  const choose = () => chosen("https://a.test", { HTTPS_PROXY });
  expect(choose).toThrow(words);
  expect(choose).toThrow(/^HTTPS_PROXY (?!.*(?:s3cret|4711))/);
});

it("sends a password that has a bare % as it is", () => {
  const { headers } = chosen("https://a.test", { HTTPS_PROXY: "ana:100%@proxy.test:3128" })!;
  expect(headers["proxy-authorization"]).toBe(`Basic ${btoa("ana:100%")}`);
});
