// Builds the programs that the browser tests run, and the screens that they lay out.

import { execFileSync } from "node:child_process";

function executables(args) {
  const output = execFileSync("cargo", [...args, "--message-format=json"], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const artifacts = output.trim().split("\n").map(JSON.parse);
  return Object.fromEntries(
    artifacts.filter((each) => each.executable).map((each) => [each.target.name, each.executable]),
  );
}

export default function build() {
  const built = executables(["test", "--no-run", "--test", "browser_host", "--test", "app"]);
  process.env.MANCALA = built.mancala;
  process.env.BROWSER_HOST = built.browser_host;
  process.env.APP_TESTS = built.app;
}
