#include "parse/parse_queue.h"

#include "parse/parse_unit.h"

#include <map>

namespace hipshift {
namespace {

/// A worker's answer is one of these for each unit that it has parsed.
struct Entry {
  size_t index = 0;
  std::string facts;

  auto fields(this auto &self) { return std::tie(self.index, self.facts); }
};

constexpr std::string_view postponed = "later";

Cohort alone(size_t index) { return {.members{{index}}}; }

std::string parse(const Cohort &task, std::span<const PendingUnit> pending, std::span<const Unit> units, bool mayWait) {
  size_t first = task.members.front().index;
  auto asMember = [&](ParsedUnit parsed) { return ParsedMember{first, std::move(parsed)}; };
  auto member = task.members.size() > 1 ? parseCohort(task, pending[first].job, units, mayWait)
                                        : parseUnit(pending[first].job, mayWait).transform(asMember);
  if (!member) return std::string(member.error() == NotParsed::Postponed ? postponed : "");
  if (const Cache *cache = pending[first].job.environment.cache)
    cache->save(pending[member->index].key, member->parsed);
  return pack(Entry{member->index, pack(member->parsed.facts)});
}

std::map<size_t, std::string> entriesOf(std::string_view answer) {
  std::map<size_t, std::string> entries;
  for (Entry entry; archive::read(answer, entry);) entries[entry.index] = std::move(entry.facts);
  return entries;
}

std::vector<Cohort> tasksFor(std::span<const Unit> units, unsigned workers) {
  std::vector<Cohort> tasks = findCohorts(units, workers);
  std::vector<bool> isInCohort(units.size());
  for (const Cohort &cohort : tasks)
    for (const Cohort::Member &member : cohort.members) isInCohort[member.index] = true;
  for (size_t index = 0; index < units.size(); ++index)
    if (!isInCohort[index]) tasks.push_back(alone(index));
  return tasks;
}

} // namespace

std::vector<Result<std::string>> parseInWorkers(std::span<const PendingUnit> pending, WorkerLimits limits,
                                                llvm::function_ref<void(size_t)> onParsed) {
  std::vector<Unit> units;
  for (const PendingUnit &unit : pending) units.push_back(unit.job.unit);
  std::vector<Result<std::string>> facts(pending.size());
  std::vector<Cohort> queue = tasksFor(units, limits.atOnce);
  for (bool mayWait = false; !queue.empty(); mayWait = true) {
    std::vector<Cohort> round = std::exchange(queue, {});
    auto work = [&](size_t turn) { return parse(round[turn], pending, units, mayWait); };
    runInWorkers(round.size(), limits, work, [&](size_t turn, const Result<std::string> &answer) {
      const Cohort &task = round[turn];
      if (answer == postponed) return queue.push_back(task);
      auto entries = entriesOf(answer.value_or(""));
      for (const Cohort::Member &member : task.members) {
        if (task.members.size() > 1 && !entries.contains(member.index)) {
          queue.push_back(alone(member.index));
          continue;
        }
        facts[member.index] = answer.transform([&](const std::string &) { return std::move(entries[member.index]); });
        onParsed(member.index);
      }
    });
  }
  return facts;
}

} // namespace hipshift
