#include "parse/workers.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace hipshift {
namespace {

using Clock = std::chrono::steady_clock;

struct Worker {
  size_t index = 0;
  pid_t process = 0;
  int pipe = -1;
  Clock::time_point deadline;
  std::string answer;
};

/// A parse touches tens of megabytes once, and faulting them in page by page is a sixth of its time.
void useHugePages() {
  constexpr size_t reserve = size_t{512} << 20;
  constexpr int largestFromHeap = 32 << 20;
  constexpr uintptr_t pageSize = 4096;
  mallopt(M_MMAP_THRESHOLD, largestFromHeap);
  mallopt(M_TRIM_THRESHOLD, -1);
  mallopt(M_TOP_PAD, reserve);
  auto *start = static_cast<char *>(sbrk(0));
  void *volatile growth = std::malloc(largestFromHeap / 2);
  std::free(growth);
  start -= reinterpret_cast<uintptr_t>(start) % pageSize;
  madvise(start, static_cast<char *>(sbrk(0)) - start, MADV_HUGEPAGE);
}

/// Forks. The child says nothing, since its parent reports for it, and dies with its parent.
pid_t forkQuietly() {
  pid_t parent = getpid();
  pid_t child = fork();
  if (child != 0) return child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  for (int signal : {SIGINT, SIGTERM, SIGHUP, SIGSEGV, SIGABRT, SIGBUS, SIGILL}) std::signal(signal, SIG_DFL);
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  useHugePages();
  dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
  return 0;
}

int waitFor(pid_t process) {
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, process, &status, 0);
  return status;
}

Result<Worker> start(size_t index, WorkerLimits limits, llvm::function_ref<std::string(size_t)> work) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return failure("no worker could be started: {}", llvm::sys::StrError());
  pid_t process = forkQuietly();
  if (process == 0) {
    llvm::raw_fd_ostream stream(ends[1], /*shouldClose=*/false, /*unbuffered=*/true);
    stream << work(index);
    _exit(stream.has_error());
  }
  std::string cause = process < 0 ? llvm::sys::StrError() : "";
  close(ends[1]);
  if (process > 0) return Worker{index, process, ends[0], Clock::now() + limits.patience};
  close(ends[0]);
  return failure("no worker could be started: {}", cause);
}

/// Takes what the worker has written, and says whether that was all.
bool drain(Worker &worker) {
  std::array<char, 1 << 16> chunk;
  ssize_t size = llvm::sys::RetryAfterSignal(-1, read, worker.pipe, chunk.data(), chunk.size());
  if (size > 0) worker.answer.append(chunk.data(), size);
  return size <= 0;
}

Result<std::string> finish(Worker &worker, bool isLate, WorkerLimits limits) {
  if (isLate) kill(worker.process, SIGKILL);
  close(worker.pipe);
  int status = waitFor(worker.process);
  if (isLate) return failure("Clang did not finish within {} s (see --timeout)", limits.patience.count());
  if (WIFSIGNALED(status)) return failure("Clang crashed ({})", strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) != 0) return failure("Clang gave up with status {}", WEXITSTATUS(status));
  return std::move(worker.answer);
}

} // namespace

void runInWorkers(size_t count, WorkerLimits limits, llvm::function_ref<std::string(size_t)> work,
                  llvm::function_ref<void(size_t, Result<std::string>)> done) {
  constexpr int tickInMilliseconds = 200;
  std::vector<Worker> workers;
  for (size_t next = 0; next < count || !workers.empty();) {
    for (; next < count && workers.size() < limits.atOnce; ++next) {
      if (auto worker = start(next, limits, work))
        workers.push_back(std::move(*worker));
      else
        done(next, std::unexpected(worker.error()));
    }
    std::vector<pollfd> pipes;
    pipes.reserve(workers.size());
    for (const Worker &worker : workers) pipes.push_back({worker.pipe, POLLIN, 0});
    poll(pipes.data(), pipes.size(), tickInMilliseconds);
    for (size_t at = workers.size(); at-- > 0;) {
      Worker &worker = workers[at];
      bool hasEnded = pipes[at].revents && drain(worker);
      if (!hasEnded && (pipes[at].revents || Clock::now() < worker.deadline)) continue;
      done(worker.index, finish(worker, !hasEnded, limits));
      workers.erase(workers.begin() + at);
    }
  }
}

size_t forkInTurn(size_t count) {
  for (size_t turn = 0; turn < count; ++turn) {
    pid_t child = forkQuietly();
    if (child == 0) return turn;
    if (child > 0) waitFor(child);
  }
  _exit(0);
}

void runInChild(llvm::function_ref<void()> work) {
  pid_t child = forkQuietly();
  if (child == 0) {
    work();
    _exit(0);
  }
  if (child > 0) waitFor(child);
}

} // namespace hipshift
