// The scheduler: each lane is a fibre, and the lanes of a wave move in lock step.
#include "model.h"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <sys/mman.h>
#include <ucontext.h>
#include <vector>

using namespace model;

// The linker's bounds of the section that holds all shared memory.
extern char sharedBegin[] asm("__start_model_lds");
extern char sharedEnd[] asm("__stop_model_lds");

namespace {

constexpr u64 finished = ~0ULL;
constexpr size_t stackSize = 128 << 10;
constexpr u32 maxResidentLanes = 4096;

struct Lane {
  Extent id;
  u32 index;
  u64 position, offer;
  jmp_buf context;
};

enum class WaveState { Running, AtBarrier, Ended };

struct Block {
  Extent id;
  std::vector<Lane> lanes;
  std::vector<WaveState> waves;
  std::vector<char> sharedMemory;
};

// The layouts are those of the device library's grid barrier, and of version 5 of AMD's code objects.
struct GridInfo {
  void *multiGridBarrier;
  u32 gridId, gridCount;
  u64 threadsBefore, threadsInAll;
  u32 barrier[2], blockCount;
};
struct ImplicitArguments {
  Extent blocks;
  std::uint16_t threads[3];
  alignas(8) char unusedBefore[64];
  GridInfo *gridInfo;
  char unusedAfter[160];
};

// Instructions receive no context, so the state of the machine is global.
struct {
  void (*kernel)(void **);
  void **arguments;
  ImplicitArguments implicitArguments;
  Block *block;
  Lane *lane;
  u64 active, launched;
  std::array<u64, 64> offers;
  bool reachedBarrier, slept;
  jmp_buf scheduler;
} machine;

void yield() {
  if (!_setjmp(machine.lane->context)) _longjmp(machine.scheduler, 1);
}

void resume(Lane &lane) {
  machine.lane = &lane;
  if (!_setjmp(machine.scheduler)) _longjmp(lane.context, 1);
}

// The frame of this function outlasts every kernel, so each lane that gets its stack can start from the same place.
void laneMain() {
  if (!_setjmp(machine.lane->context)) _longjmp(machine.scheduler, 1);
  machine.kernel(machine.arguments);
  machine.lane->position = finished;
  yield();
}

Lane makeLane(u32 slot) {
  // Private pointers are 32 bits wide on the GPU, so the stacks live in low memory.
  static void *const stacks = mmap(nullptr, maxResidentLanes * stackSize, PROT_READ | PROT_WRITE,
                                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_32BIT | MAP_NORESERVE, -1, 0);
  if (stacks == MAP_FAILED || slot >= maxResidentLanes) fail("has no room for the stacks of so many lanes");
  ucontext_t context;
  getcontext(&context);
  context.uc_stack = {static_cast<char *>(stacks) + slot * stackSize, 0, stackSize};
  makecontext(&context, laneMain, 0);
  static Lane lane;
  machine.lane = &lane;
  if (!_setjmp(machine.scheduler)) setcontext(&context);
  return lane;
}

// Making a fibre takes system calls, so each stack's is made once and then copied.
const Lane &freshLane(u32 slot) {
  static std::vector<Lane> lanes;
  while (lanes.size() <= slot) lanes.push_back(makeLane(lanes.size()));
  return lanes[slot];
}

Block startBlock(Extent id, Extent size, u32 firstSlot) {
  const u32 count = size.x * size.y * size.z;
  Block block{id, std::vector<Lane>(count), std::vector<WaveState>((count + waveSize() - 1) / waveSize()), {}};
  for (u32 i = 0; i < count; ++i) {
    block.lanes[i] = freshLane(firstSlot + i);
    block.lanes[i].id = {i % size.x, i / size.x % size.y, i / size.x / size.y};
    block.lanes[i].index = i % waveSize();
  }
  return block;
}

// Advances the lanes that are furthest behind.
WaveState step(std::span<Lane> lanes) {
  const u64 position = std::ranges::min_element(lanes, {}, &Lane::position)->position;
  if (position == finished) return WaveState::Ended;
  machine.active = 0;
  machine.launched = ~0ULL >> (64 - lanes.size());
  machine.reachedBarrier = false;
  for (const Lane &lane : lanes) {
    machine.active |= u64(lane.position == position) << lane.index;
    machine.offers[lane.index] = lane.offer;
  }
  for (Lane &lane : lanes)
    if (machine.active >> lane.index & 1) resume(lane);
  return machine.reachedBarrier ? WaveState::AtBarrier : WaveState::Running;
}

bool hasEnded(const Block &block) {
  return std::ranges::all_of(block.waves, [](WaveState state) { return state == WaveState::Ended; });
}

// Runs a block until it ends or one of its waves sleeps.
void takeTurn(Block &block) {
  machine.block = &block;
  machine.slept = false;
  while (!hasEnded(block) && !machine.slept) {
    if (!std::ranges::contains(block.waves, WaveState::Running))
      std::ranges::replace(block.waves, WaveState::AtBarrier, WaveState::Running);
    for (size_t wave = 0; wave < block.waves.size(); ++wave) {
      const auto rest = std::span(block.lanes).subspan(wave * waveSize());
      if (block.waves[wave] == WaveState::Running)
        block.waves[wave] = step(rest.first(std::min<size_t>(waveSize(), rest.size())));
    }
  }
}

void runTogether(std::vector<Block> &blocks) {
  while (!std::ranges::all_of(blocks, hasEnded))
    for (Block &block : blocks) {
      std::ranges::copy(block.sharedMemory, sharedBegin);
      takeTurn(block);
      block.sharedMemory.assign(sharedBegin, sharedEnd);
    }
}

void barrier() {
  machine.reachedBarrier = true;
  yield();
}

} // namespace

u32 model::waveSize() {
  static const u32 size = [] {
    const char *text = std::getenv("WAVE_SIZE");
    return text ? u32(std::strtoul(text, nullptr, 10)) : 64;
  }();
  return size;
}

u32 model::laneIndex() { return machine.lane->index; }

void model::meet(u64 offer) {
  machine.lane->offer = offer;
  yield();
}

u64 model::activeLanes() { return machine.active; }

u64 model::launchedLanes() { return machine.launched; }

void model::fail(const char *message, const char *detail) {
  std::printf("error: the wave model %s%s\n", message, detail);
  std::exit(1);
}

u64 model::offerOf(int lane) { return lane >= 0 && lane < 64 && machine.active >> lane & 1 ? machine.offers[lane] : 0; }

void model::launch(void (*kernel)(void **), void **arguments, Extent grid, Extent block, bool cooperative) {
  const u32 blockCount = grid.x * grid.y * grid.z, laneCount = block.x * block.y * block.z;
  GridInfo gridInfo{.gridCount = 1, .threadsInAll = u64(blockCount) * laneCount, .blockCount = blockCount};
  machine.kernel = kernel;
  machine.arguments = arguments;
  machine.implicitArguments = {.blocks = grid,
                               .threads = {std::uint16_t(block.x), std::uint16_t(block.y), std::uint16_t(block.z)},
                               .gridInfo = cooperative ? &gridInfo : nullptr};
  std::vector<Block> resident;
  for (u32 i = 0; i < blockCount; ++i) {
    Block next = startBlock({i % grid.x, i / grid.x % grid.y, i / grid.x / grid.y}, block, resident.size() * laneCount);
    if (cooperative)
      resident.push_back(std::move(next));
    else
      while (!hasEnded(next)) takeTurn(next);
  }
  runTogether(resident);
}

extern "C" void model_step(u64 position) {
  machine.lane->position = position;
  yield();
}

extern "C" void model_lacks(const char *name) { fail("lacks llvm.amdgcn.", name); }

INTRINSIC(u32, "workitem.id.x") { return machine.lane->id.x; }
INTRINSIC(u32, "workitem.id.y") { return machine.lane->id.y; }
INTRINSIC(u32, "workitem.id.z") { return machine.lane->id.z; }
INTRINSIC(u32, "workgroup.id.x") { return machine.block->id.x; }
INTRINSIC(u32, "workgroup.id.y") { return machine.block->id.y; }
INTRINSIC(u32, "workgroup.id.z") { return machine.block->id.z; }
INTRINSIC(void *, "implicitarg.ptr") { return &machine.implicitArguments; }
INTRINSIC(void, "s.barrier") { barrier(); }
INTRINSIC(void, "wave.barrier") {}
INTRINSIC(void, "s.sleep", int) { machine.slept = true; }
