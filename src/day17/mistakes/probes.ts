// Short patterns break solvers that are right on every real input, so each of these has a prime number
// of jets, in the hundreds. A plain one also has a short tail, one pass of the jets to a lap, no fall
// of more than 30 rows, and no false repeat.
import { Probe } from "../../puzzle";

/** Each jet is a bit of the hexadecimal number, and 1 is >. */
function jets(length: number, hex: string): string {
  const bits = BigInt(`0x${hex.replace(/\s/g, "")}`).toString(2);
  return bits.padStart(length, "0").replaceAll("0", "<").replaceAll("1", ">");
}

// prettier-ignore
const PATTERNS = {
  /** On all but the last, one rock more adds just one row. The last tells those two slips apart. */
  plain: [
    jets(1013, `
      6241e176989ae4b2ba43e5a04b35b552284f5ee21c232fec9841b2419743d42011c2406c8470
      46b361f53547bc8fff73eb8ef7cbe4e5db20efc0eeadc47bac39208cd27708febf07aa4a3888
      95fd23a550625f005e028ce7b6570bb9ddcfe1cde97b5910cf4837e5a7cc89c865c248edef5a
      10305edbc731b1ea356006ce0`),
    jets(691, `
      6aae011e3b87cf85cd7039202b9a123460a571167263d7e3374e8f8a5a58a1e5d2d09d74c303
      f3b57c3682bb1d7964e6f8ba9b88b0cc660305699f80a7d87c66cd6c79dd63e06810cb63ca91
      955ff3edf71505065d6f8`),
    jets(827, `
      3190b1bff12bb79f1c4f4a2604634f66e15eb4bfa8eba78360f9ed2c9307d3c4b39b4a9d9e19
      32d29feee6521dc8f86c687d0ba5a140ddff74cd53482a3a78774b4f17b57c89cfe8e458214c
      535a83a31b78df302ef718af40dd814806f3e1743719eab0f21679`),
    jets(733, `
      9f7bc739e38a89f0d82a9c5d90191def4708133635049d3144d589493ede6b84e0bb4f743768
      7dc09f01b850c133ae64b303aaf9c42c69d01b5dde00b3d5c3a47e0bd66911503a77019ed8a8
      fca52ee3502844164b4925b25e97a85`),
    jets(1019, `
      45abb848a75679dda3c9b4dc258a6a3159bc7bbbff03dbca719d1caddb39b9d9c10dbfbd09d4
      007b546f650cb20b165938fc9f43789caae744e68c89711a65df875d7f0fc735a0274a93a422
      f919de9901f6e778b65c22eb04a6fe2b9ffaf017b6011caff9c496191692c80939bac78eae75
      3c39fa1bef066a02ce8bedd54e6`),
    jets(821, `
      d27096c6a45c93461b2582e4db347117ecfc31a56dfbd531fee7773bd99860ee090f5aee81a6
      43189690f73d6f661626d4d585e7fd4204da7bcf7f141669d48e698ce9bbe000e791fb33db9f
      e5b00552f60f145b3a4161e4802b800a1376ccfbef5dfcc00d660`),
    jets(503, `
      1de7abe16758c60a9b2a6a5b1ade54686117f9983891ee8524a8bf82a4c62792054e876b5918
      8f3b3f0b87646fb6e3713b6eaa4b2e8a44855e45873d445dbe`),
  ],
  falseRepeat: [
    jets(397, `
      1e50dc82dcaee990fd7382a356907e35be3529c50484d5e0f1e2580f4f18bfc3142c76bfa6f0
      3e3729590cb1a4bc21585ee6`),
    jets(571, `
      451017e0fee0c080b76c8d7da906cde3a8b5231a5fc39df1b2fd1315337670cd857074df5cc7
      39fc23078a25117bba13a19038df4a2aa7b2b17737449173df98c3fd375eb20cef6`),
    jets(349, `
      187d8623ca8b4d71231150fd7050840a1b2cfc654e6700deff9d856b70c060998231fa2889d1
      e0a6cb8db12b`),
  ],
  deepFall: [
    jets(1097, `
      9d5759d6bd0e687fd79f4f09e99beea363c254ba09f5a84199c3c052803e7670dcef250da2f3
      eb60e11e6cf8930e7bfb2a9d2aece3019bb561c2b9dee3072dbd5b367d323316542d70301736
      a2293b22fff67cb69134f3f7348c57f3cc0294b880ad7cd03450931938c533c8b0b36955bceb
      3800f57f191b4abe06d0d9172482e5332bb3d8a0983f03`),
    jets(887, `
      785692b4ef0758f171293af5b1e5431408ceb36d0896a6cbe43ba286f12afef188e07881cb18
      62f1b68b55b74e364811892f1f2b731244c5444a6c7aa4fa857d685fb7ba2d2e5951ad0453c9
      6e704f3148a89a03f67a2f4b211d2461ff57518b50c58616e837cf63c53ef68dd44eea`),
  ],
};

const FALSE_REPEAT =
  "a false repeat: the same shape, jet and top rows come round once before the loop begins";
const DEEP_FALL = "a deep fall: a rock drops more than 40 rows below the top";

export const PROBES: readonly Probe[] = [
  ...PATTERNS.plain.map((text) => ({ text })),
  ...PATTERNS.falseRepeat.map((text) => ({ text, trap: FALSE_REPEAT })),
  ...PATTERNS.deepFall.map((text) => ({ text, trap: DEEP_FALL })),
];
