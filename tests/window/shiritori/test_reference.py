"""The Shiritori tab on a real list with 42 million chains."""

import json
import re
from pathlib import Path

from cli.harness import reference
from window.harness import WindowTest, main

POKEMON = json.loads(reference("data/shiritori/pokemon-ja.json").read_text(encoding="utf-8"))


class ManyChains(WindowTest):
    def test_the_longest_million_fit_in_memory(self):
        window = self.start(None, self.write("first.json", json.dumps(POKEMON[:105])))
        window.expect("of the 105 words")
        window.show_tab("All Chains")
        window.expect("The longest 1,000,000 of 42,429,611 chains")
        longest = window.rows("Chains")[0][0]
        window.sort("Chains", "Length")
        window.wait(lambda: int(window.rows("Chains")[0][0]) < int(longest), "the sort")

        status = Path(f"/proc/{window.process.pid}/status").read_text()
        peak_megabytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024
        print(f"peak memory: {peak_megabytes} MB")
        self.assertLess(peak_megabytes, 400)


main()
