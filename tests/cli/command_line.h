#pragma once

#include <gtest/gtest.h>

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace farfell {

class CommandLine : public testing::Test {
 protected:
  /// Runs the game in a home of its own, and returns its exit status.
  int run(const QString& words, const QStringList& variables = {}) {
    QProcess process;
    process.setWorkingDirectory(home.path());
    process.start("env", QStringList{"HOME=" + home.path(), "XDG_DATA_HOME=", "XDG_CONFIG_HOME="} +
                             variables + QStringList{FARFELL_PROGRAM} + words.split(' '));
    process.waitForFinished(-1);
    printed = process.readAllStandardOutput();
    complaint = process.readAllStandardError();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
  }
  QJsonObject report(const QString& words) {
    EXPECT_EQ(run(words + " --json"), 0) << complaint.toStdString();
    return QJsonDocument::fromJson(printed).object();
  }
  void expectOneLineAbout(const char* subject) const {
    EXPECT_EQ(complaint.count('\n'), 1) << complaint.toStdString();
    EXPECT_TRUE(complaint.contains(subject)) << complaint.toStdString();
  }

  QTemporaryDir home;
  QByteArray printed;
  QByteArray complaint;
};

}  // namespace farfell
