; The installer for Windows. build.py defines VERSION, APP_ID, KILOBYTES, COMPRESS and MADE, a folder of generated files.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
!ifdef COMPRESS
  SetCompressor /SOLID lzma
  SetCompressorDictSize 32
!else
  SetCompress off
!endif
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh
!include WinVer.nsh
!include "${MADE}/files.nsh"

!define NAME "Hyper-United GM"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\HyperUnitedGM"
!define CLASSES "Software\Classes"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define ICON "$INSTDIR\hyper-united.ico"
!define PYTHON "$INSTDIR\runtime\pythonw.exe"
; -I keeps another Python on the computer, and the current folder, from supplying modules.
!define START "-I -m app"
!define EXIT_RUNNING 5

Name "${NAME}"
OutFile "${MADE}/built.exe"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${MADE}/icon.ico"
!define MUI_UNICON "${MADE}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${MADE}/welcome.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(FinishedTitle)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(StartNow)"
!define MUI_FINISHPAGE_RUN_FUNCTION StartProgram
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(LeaguesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows chooses the language. The first is for every system that is not German.
!insertmacro MUI_LANGUAGE English
; NSIS's own German says "Sie", and the program says "du".
!define MUI_TEXT_INSTALLING_SUBTITLE "Bitte warte, während ${NAME} installiert wird."
!define MUI_UNTEXT_UNINSTALLING_SUBTITLE "Bitte warte, während ${NAME} entfernt wird."
!insertmacro MUI_LANGUAGE German
!macro Phrase name english german
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_GERMAN} "${german}"
!macroend
!insertmacro Phrase Welcome \
  "This installs the game master's desk for a football league played by mail. It is installed for you alone, \
   and needs no administrator.$\n$\nAn earlier version is replaced. Your leagues and settings stay as they are." \
  "Hiermit installierst du das Programm für Spielleiter einer Fußballliga per Post oder Mail. Es wird nur für dich \
   installiert und braucht keine Administratorrechte.$\n$\nEine frühere Version wird ersetzt. Deine Ligen und \
   Einstellungen bleiben, wie sie sind."
!insertmacro Phrase FinishedTitle "${NAME} is installed" "${NAME} ist installiert"
!insertmacro Phrase Finished \
  "You find it in the Start menu. To get to know it, choose “Try the sample league”." \
  "Du findest es im Startmenü. Zum Kennenlernen wählst du „Beispielliga ausprobieren“."
!insertmacro Phrase StartNow "&Start it now" "Jetzt &starten"
!insertmacro Phrase LeaguesStay \
  "This removes the program. Your leagues, their backups and your settings stay where they are." \
  "Das Programm wird entfernt. Deine Ligen, ihre Sicherungen und deine Einstellungen bleiben, wo sie sind."
!insertmacro Phrase StillRunning \
  "${NAME} is still running. Close its windows and let its commands finish, then try again." \
  "${NAME} läuft noch. Schließ seine Fenster, lass laufende Befehle enden und versuch es dann noch einmal."
!insertmacro Phrase TooOld \
  "${NAME} needs Windows 10, version 1809, or later." "${NAME} braucht Windows 10, Version 1809, oder neuer."
!insertmacro Phrase League "Hyper-United league" "Hyper-United-Liga"
!insertmacro Phrase Replay "B-KICK replay" "B-KICK-Aufzeichnung"

; Windows lets nobody write to a program while it runs. The program is never ended by force.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${EXIT_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro ChangePath verb
  ExecWait '"${PYTHON}" -I "$INSTDIR\runtime\user_path.py" ${verb} "$INSTDIR\bin"'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro AddFileType ending type
  WriteRegStr HKCU "${CLASSES}\${ending}" "" "HyperUnited.${type}"
  WriteRegStr HKCU "${CLASSES}\HyperUnited.${type}" "" "$(${type})"
  WriteRegStr HKCU "${CLASSES}\HyperUnited.${type}" AppUserModelID "${APP_ID}"
  WriteRegStr HKCU "${CLASSES}\HyperUnited.${type}\DefaultIcon" "" "${ICON}"
  WriteRegStr HKCU "${CLASSES}\HyperUnited.${type}\Application" ApplicationName "${NAME}"
  WriteRegStr HKCU "${CLASSES}\HyperUnited.${type}\Application" ApplicationIcon "${ICON}"
  WriteRegStr HKCU "${CLASSES}\HyperUnited.${type}\shell\open\command" "" '"${PYTHON}" ${START} "%1"'
!macroend

; An ending that another program has taken over since is left to that program.
!macro RemoveFileType ending type
  ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
  ${If} $0 == "HyperUnited.${type}"
    DeleteRegKey HKCU "${CLASSES}\${ending}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\HyperUnited.${type}"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function StartProgram
  SetOutPath "$DOCUMENTS"
  Exec '"${PYTHON}" ${START}'
FunctionEnd

; With the window's id on the shortcut, pinning the window to the taskbar pins this program and not Python.
Function SetShortcutId
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("${SHORTCUT}",${STGM_READWRITE}).r4'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r1)'
    ${If} $4 = 0
    ${AndIf} $1 P<> 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
      System::Call '*(&w128 "${APP_ID}")p.r4'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r4)p.r3'
      ${IPropertyStore::SetValue} $1 '($2,$3)'
      ${IPropertyStore::Commit} $1 ""
      ${IPersistFile::Save} $0 '("${SHORTCUT}",1)'
    ${EndIf}
    !insertmacro ComHlpr_SafeRelease $1
    ${IUnknown::Release} $0 ""
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed pythonw.exe
  !insertmacro WaitUntilClosed python.exe
  ; Only the earlier version's uninstaller knows that version's files. With _?=, it ends before this goes on.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
  ${EndIf}

  ; The uninstaller comes first, so that an installation that was broken off can be removed too.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SetDetailsPrint textonly
  !insertmacro InstallFiles

  ; This is the folder in which the shortcut starts the program.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "${SHORTCUT}" "${PYTHON}" "${START}" "${ICON}"
  Call SetShortcutId
  !insertmacro AddFileType .league League
  !insertmacro AddFileType .bkick Replay
  !insertmacro AnnounceFileTypes
  !insertmacro ChangePath add
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed pythonw.exe
  !insertmacro WaitUntilClosed python.exe
  ; Later installers rely on /UPGRADE, which deletes only the files.
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /UPGRADE $1
  ${If} ${Errors}
    !insertmacro ChangePath remove
    !insertmacro RemoveFileType .league League
    !insertmacro RemoveFileType .bkick Replay
    !insertmacro AnnounceFileTypes
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${EndIf}

  ; Files are deleted by name, and folders only when they are empty. So whatever the GM has saved here stays.
  SetDetailsPrint textonly
  !insertmacro DeleteFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
