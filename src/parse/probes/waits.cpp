// Device code in which one thread waits for another, which a wave that runs in lock step may never get to.
#include "parse/probes/probes.h"

#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <clang/AST/Stmt.h>

namespace hipshift {
namespace {

using namespace clang;

bool anyWithin(const Stmt *statement, llvm::function_ref<bool(const Stmt &)> matches) {
  return statement && (matches(*statement) || llvm::any_of(statement->children(), [&](const Stmt *child) {
                         return anyWithin(child, matches);
                       }));
}

llvm::StringRef calleeName(const Stmt &statement) {
  const auto *call = dyn_cast<CallExpr>(&statement);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  return callee && callee->getIdentifier() ? callee->getName() : "";
}

/// An atomic whose operands are constants reads or takes a flag; one that computes them is retrying its own update.
bool polls(const Stmt &statement, Recorder &recorder) {
  if (const auto *read = dyn_cast<ImplicitCastExpr>(&statement))
    return read->getCastKind() == CK_LValueToRValue && read->getSubExpr()->getType().isVolatileQualified();
  llvm::StringRef name = calleeName(statement);
  if (!name.starts_with("atomic")) return false;
  bool isLock = name.starts_with("atomicCAS") || name.starts_with("atomicExch");
  return llvm::all_of(llvm::drop_begin(cast<CallExpr>(statement).arguments()), [&](const Expr *argument) {
    std::string value = describeOperand(*argument, recorder).value;
    return isLock ? !value.empty() : value == "0";
  });
}

/// Whether the access goes by a variable that the loop changes, as in a search.
bool movesOn(const Stmt &access, const Stmt &loop) {
  return anyWithin(&loop, [&](const Stmt &statement) {
    const auto *assignment = dyn_cast<BinaryOperator>(&statement);
    const auto *target =
        assignment && assignment->isAssignmentOp() ? dyn_cast<DeclRefExpr>(assignment->getLHS()) : nullptr;
    return target && anyWithin(&access, [&](const Stmt &part) {
             const auto *use = dyn_cast<DeclRefExpr>(&part);
             return use && use->getDecl() == target->getDecl() && !use->getType().isVolatileQualified();
           });
  });
}

/// Whether the statement writes nothing that another thread could be waiting for.
bool isIdle(const Stmt *body, Recorder &recorder) {
  return !anyWithin(body, [&](const Stmt &statement) {
    if (isa<CallExpr>(statement)) {
      llvm::StringRef name = calleeName(statement);
      return !polls(statement, recorder) && !name.starts_with("__threadfence") && name != "__nanosleep" &&
             !name.starts_with("clock");
    }
    const Expr *target = nullptr;
    if (const auto *binary = dyn_cast<BinaryOperator>(&statement); binary && binary->isAssignmentOp())
      target = binary->getLHS();
    if (const auto *unary = dyn_cast<UnaryOperator>(&statement); unary && unary->isIncrementDecrementOp()) return true;
    return isa<CompoundAssignOperator>(statement) || (target && !isa<DeclRefExpr>(target->IgnoreParenImpCasts()));
  });
}

/// What `isIdle` lets pass in a loop, and yet may end another thread's wait.
bool maySignal(const Stmt &statement) {
  const auto *assignment = dyn_cast<BinaryOperator>(&statement);
  const auto *target = assignment && assignment->isAssignmentOp()
                           ? dyn_cast<DeclRefExpr>(assignment->getLHS()->IgnoreParenImpCasts())
                           : nullptr;
  const auto *variable = target ? dyn_cast<VarDecl>(target->getDecl()) : nullptr;
  return calleeName(statement).starts_with("atomic") ||
         (variable && (!variable->hasLocalStorage() || variable->getType()->isReferenceType()));
}

/// Whether the value tells the threads of a block apart, rather than the lanes of a warp.
bool isThreadIndex(const Expr *value, int depth = 0) {
  constexpr int longestChain = 4;
  value = value->IgnoreParenCasts();
  if (const auto *use = dyn_cast<DeclRefExpr>(value)) {
    const auto *variable = dyn_cast<VarDecl>(use->getDecl());
    return variable && variable->getInit() && depth < longestChain && isThreadIndex(variable->getInit(), depth + 1);
  }
  if (const auto *sum = dyn_cast<BinaryOperator>(value))
    return sum->getOpcode() == BO_Add && (isThreadIndex(sum->getLHS(), depth) || isThreadIndex(sum->getRHS(), depth));
  const auto *property = dyn_cast<PseudoObjectExpr>(value);
  const auto *fetch = property ? dyn_cast<CallExpr>(property->getResultExpr()) : nullptr;
  return fetch && fetch->getDirectCallee() &&
         qualifiedName(*fetch->getDirectCallee()) == "__cuda_builtin_threadIdx_t::__fetch_builtin_x";
}

bool choosesOneThread(const Expr *condition) {
  condition = condition->IgnoreParenImpCasts();
  if (const auto *negation = dyn_cast<UnaryOperator>(condition))
    return negation->getOpcode() == UO_LNot && isThreadIndex(negation->getSubExpr());
  const auto *test = dyn_cast<BinaryOperator>(condition);
  if (test && test->getOpcode() == BO_LAnd) return choosesOneThread(test->getLHS()) || choosesOneThread(test->getRHS());
  return test && test->getOpcode() == BO_EQ && (isThreadIndex(test->getLHS()) || isThreadIndex(test->getRHS()));
}

/// One thread of a block that waits is waiting for another block, which shares no wave with it.
bool isForOneThread(const Stmt &loop, llvm::ArrayRef<const Stmt *> ancestors) {
  const Stmt *inner = &loop;
  for (const Stmt *outer : llvm::reverse(ancestors)) {
    const auto *branch = dyn_cast<IfStmt>(outer);
    if (branch && branch->getThen() == inner && branch->getCond() && choosesOneThread(branch->getCond())) return true;
    inner = outer;
  }
  return false;
}

/// Whether the value is the thread's index cut down to, or compared with, less than whole warps.
bool partsLanes(const Expr *value, Recorder &recorder, int depth = 0) {
  constexpr int longestChain = 4;
  constexpr int64_t warpSize = 32;
  value = value->IgnoreParenCasts();
  if (const auto *use = dyn_cast<DeclRefExpr>(value)) {
    const auto *variable = dyn_cast<VarDecl>(use->getDecl());
    return variable && variable->getInit() && depth < longestChain &&
           partsLanes(variable->getInit(), recorder, depth + 1);
  }
  if (const auto *unary = dyn_cast<UnaryOperator>(value)) return partsLanes(unary->getSubExpr(), recorder, depth);
  const auto *binary = dyn_cast<BinaryOperator>(value);
  if (!binary) return false;
  int64_t constant = 0;
  if (!isThreadIndex(binary->getLHS()) ||
      llvm::StringRef(describeOperand(*binary->getRHS(), recorder).value).getAsInteger(10, constant))
    return partsLanes(binary->getLHS(), recorder, depth) || partsLanes(binary->getRHS(), recorder, depth);
  switch (binary->getOpcode()) {
  case BO_Rem:
  case BO_EQ:
  case BO_NE: return true;
  case BO_And:
  case BO_LT:
  case BO_GE: return constant % warpSize != 0;
  default: return false;
  }
}

bool meetsWholeWarp(const Stmt *branch, Recorder &recorder) {
  return anyWithin(branch, [&](const Stmt &statement) {
    llvm::StringRef name = calleeName(statement);
    return name.starts_with("__") && name.ends_with("_sync") && cast<CallExpr>(statement).getNumArgs() > 0 &&
           llvm::is_contained({"4294967295", "-1"},
                              describeOperand(*cast<CallExpr>(statement).getArg(0), recorder).value);
  });
}

} // namespace

void probeDivergentSync(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const auto *test = recorder.onDevice ? dyn_cast<IfStmt>(&statement) : nullptr;
  if (test && test->getCond() && test->getElse() && partsLanes(test->getCond(), recorder) &&
      meetsWholeWarp(test->getThen(), recorder) && meetsWholeWarp(test->getElse(), recorder))
    recorder.add(recorder.placeOf(test->getBeginLoc()), {.kind = FactKind::DivergentSync});
}

void probeSpinWait(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  if (!recorder.onDevice || !isa<WhileStmt, DoStmt, ForStmt>(statement)) return;
  if (!anyWithin(&statement, [&](const Stmt &part) { return polls(part, recorder) && !movesOn(part, statement); }) ||
      !isIdle(&statement, recorder))
    return;
  // A kernel that does nothing but wait is waiting for the host, or for another kernel.
  const FunctionDecl *function = recorder.function;
  bool onlyWaits = function && function->hasAttr<CUDAGlobalAttr>() && isIdle(function->getBody(), recorder) &&
                   !anyWithin(function->getBody(), maySignal);
  if (!onlyWaits && !isForOneThread(statement, site.ancestors))
    recorder.add(recorder.placeOf(statement.getBeginLoc()), {.kind = FactKind::SpinWait});
}

} // namespace hipshift
