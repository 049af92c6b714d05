// Which files a run reads, and where each goes. All of it is settled, and checked, before anything is written.
#pragma once

#include "driver/log.h"
#include "driver/options.h"
#include "project/tree.h"

namespace hipshift {

struct Item {
  std::string path;   ///< Absolute. That of a file is resolved, as its facts' is.
  std::string shown;  ///< As the user would write it.
  std::string output; ///< Absolute; empty for stdout or nowhere.
  std::string supportDir;
  TreeEntry::Kind kind = TreeEntry::Kind::File;
  bool isSource = false; ///< Otherwise it is copied.
  bool isStream = false; ///< `-o` names a pipe or a device, which is written to rather than replaced.
};

struct Plan {
  std::vector<Item> items;
  std::string root; ///< The folder of a tree; empty for files.
  std::string shownRoot;
  std::string outputRoot; ///< The mirror of a tree; empty if there is none.
  FileIndex files;

  bool isTree() const { return !root.empty(); }
};

/// Whether the run takes a whole folder, rather than named files of one.
inline bool isWholeTree(const Plan &plan, const Options &options) { return plan.isTree() && options.root.empty(); }

Result<Plan> makePlan(const Options &options, Log &log);

/// The item for a file that is translated outside any tree.
Item fileItem(const std::string &shown, const Options &options, bool isNamedByUser);

/// The item for a file below the root of a tree.
Item treeItem(const Plan &plan, const TreeEntry &entry, const Options &options);

/// Fails if two items go to one place, or one goes where another comes from.
Result<> checkOutputs(const Plan &plan);

/// Whether the options or the configuration leave the file out.
bool isExcluded(const std::string &path, const Options &options);

/// The path from the working folder if it lies below that, else as it is.
std::string shownPath(const std::string &path);

} // namespace hipshift
