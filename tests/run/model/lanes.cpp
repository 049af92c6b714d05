// The instructions through which the lanes of a wave see each other.
#include "model.h"

#include <bit>

using namespace model;

namespace {

bool isActive(int lane) { return lane >= 0 && lane < int(waveSize()) && activeLanes() >> lane & 1; }

u64 lanesBelow() { return (1ULL << laneIndex()) - 1; }

u64 ballot(Flag predicate) {
  meet(bool(predicate));
  u64 votes = 0;
  for (int lane = 0; lane < int(waveSize()); ++lane) votes |= offerOf(lane) << lane;
  return votes;
}

u64 firstLane(u64 value) {
  meet(value);
  return offerOf(std::countr_zero(activeLanes()));
}

u64 readLane(u64 value, u32 lane) {
  meet(value);
  return offerOf(lane % waveSize());
}

int dppSource(int lane, int control) {
  const int row = lane & ~15, column = lane & 15, count = control & 15;
  if (control < 0x100) return (lane & ~3) | (control >> 2 * (lane & 3) & 3);
  switch (control >> 4) {
  case 0x10: return column + count < 16 ? lane + count : -1;
  case 0x11: return column >= count ? lane - count : -1;
  case 0x12: return row | ((column - count) & 15);
  case 0x13: return count == 0 ? lane + 1 : count == 4 ? (lane + 1) & 63 : count == 8 ? lane - 1 : (lane - 1) & 63;
  case 0x14: return count == 0 ? lane ^ 15 : count == 1 ? lane ^ 7 : count == 2 ? row - 1 : lane >= 32 ? 31 : -1;
  case 0x15: return row | count;
  default: return lane ^ count;
  }
}

u32 dpp(u32 old, u32 value, int control, int rows, int banks, Flag zeroOutside) {
  meet(value);
  const int lane = laneIndex(), source = dppSource(lane, control);
  if (!(rows >> lane / 16 & 1) || !(banks >> lane % 16 / 4 & 1)) return old;
  return isActive(source) || zeroOutside ? offerOf(source) : old;
}

} // namespace

INTRINSIC(u32, "mbcnt.lo", u32 mask, u32 sum) { return sum + std::popcount(mask & u32(lanesBelow())); }
INTRINSIC(u32, "mbcnt.hi", u32 mask, u32 sum) { return sum + std::popcount(mask & u32(lanesBelow() >> 32)); }
INTRINSIC(u32, "ballot.i32", Flag predicate) { return ballot(predicate); }
INTRINSIC(u64, "ballot.i64", Flag predicate) { return ballot(predicate); }
INTRINSIC(bool, "inverse.ballot.i32", u32 mask) { return mask >> laneIndex() & 1; }
INTRINSIC(bool, "inverse.ballot.i64", u64 mask) { return mask >> laneIndex() & 1; }
INTRINSIC(bool, "readfirstlane.i1", Flag value) { return firstLane(bool(value)); }
INTRINSIC(u32, "readfirstlane.i32", u32 value) { return firstLane(value); }
INTRINSIC(u64, "readfirstlane.i64", u64 value) { return firstLane(value); }
INTRINSIC(bool, "readlane.i1", Flag value, u32 lane) { return readLane(bool(value), lane); }
INTRINSIC(u32, "readlane.i32", u32 value, u32 lane) { return readLane(value, lane); }
INTRINSIC(u64, "readlane.i64", u64 value, u32 lane) { return readLane(value, lane); }
INTRINSIC(u32, "ds.bpermute", u32 address, u32 value) { return readLane(value, address / 4); }

INTRINSIC(u32, "ds.swizzle", u32 value, u32 pattern) {
  meet(value);
  const u32 lane = laneIndex();
  if (pattern & 0x8000) return offerOf(dppSource(lane, pattern & 255));
  return offerOf((lane & 32) | ((((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31));
}

INTRINSIC(u32, "update.dpp.i32", u32 old, u32 value, int control, int rows, int banks, Flag zeroOutside) {
  return dpp(old, value, control, rows, banks, zeroOutside);
}

INTRINSIC(u32, "mov.dpp.i32", u32 value, int control, int rows, int banks, Flag zeroOutside) {
  return dpp(value, value, control, rows, banks, zeroOutside);
}

INTRINSIC(u32, "permlanex16.i32", u32, u32 value, u32 low, u32 high, Flag, Flag) {
  meet(value);
  const u32 lane = laneIndex();
  return offerOf(((lane & ~15) ^ 16) | ((u64(high) << 32 | low) >> 4 * (lane & 15) & 15));
}
