// The daily Dial-In recipe, worked out apart from the product.
import { createHmac } from "node:crypto";

function triangular(share, low, mode, high) {
  if (share < (mode - low) / (high - low)) return low + Math.sqrt(share * (high - low) * (mode - low));
  return high - Math.sqrt((1 - share) * (high - low) * (high - mode));
}

export async function recipeOn(site, date) {
  const [{ secret }] = await site.sql("SELECT secret FROM dial_in");
  const hash = createHmac("sha256", secret).update(`recipe:${date}`).digest();
  const [first, second, third] = [0, 4, 8].map((offset) => hash.readUInt32BE(offset) / 2 ** 32);
  const dose = 15 + Math.floor(first * 8);
  return {
    dose,
    yield: Math.round(dose * triangular(second, 1.5, 2, 3)),
    time: Math.round(triangular(third, 20, 28, 40)),
  };
}
